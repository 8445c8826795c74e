//! Rules for system calls as a seccomp program.
//!
//! The kernel compiles the program anew for each process, and runs it on every call's number to
//! fill a cache. So it is kept short and shallow: a binary search among runs of numbers that share
//! a rule. The libraries for this test one number after another.

use std::collections::BTreeMap;

use libc::*;
use rustix::process::Pid;

/// Stands for the process's own id, which is not known before it starts.
pub(super) const OWN_PID: c_int = 0x7d05_ca1d;

/// Where `seccomp_data` has them.
const NUMBER: u32 = 0;
const PROCESSOR: u32 = 4;
const ARGUMENTS: u32 = 16;

static REFUSE: Rule = Rule::Fail(EPERM);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Rule {
    Allow,
    Fail(c_int),
    When { none_of: Vec<Test>, any_of: Vec<Test> },
}

/// On the low half of an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Test {
    argument: u32,
    mask: u32,
    value: u32,
}

impl Test {
    pub(super) fn equal(argument: u32, value: c_int) -> Self {
        Self::masked(argument, !0, value)
    }

    pub(super) fn masked(argument: u32, mask: c_int, value: c_int) -> Self {
        Self { argument, mask: mask.cast_unsigned(), value: value.cast_unsigned() }
    }
}

#[derive(Clone)]
pub(super) struct Filter {
    code: Vec<sock_filter>,
    own_pid_at: Vec<usize>,
}

impl Filter {
    /// A call that has no rule is refused. `None` on a processor that we do not know.
    pub(super) fn new(rules: &BTreeMap<c_long, Rule>) -> Option<Self> {
        let past_last = rules.last_key_value()?.0 + 1;
        let rule_of = |number| (number as u32, rules.get(&number).unwrap_or(&REFUSE));
        let mut runs: Vec<_> = (0..=past_last).map(rule_of).collect();
        runs.dedup_by_key(|(_, rule)| *rule);
        let mut code = vec![
            load(PROCESSOR),
            jump(BPF_JEQ, processor()?, 1, 0),
            end(SECCOMP_RET_KILL_PROCESS),
            load(NUMBER),
        ];
        code.extend(search(&runs));
        let own_pid_at = (0..code.len()).filter(|&at| code[at].k == OWN_PID as u32).collect();
        Some(Self { code, own_pid_at })
    }

    /// The program for the process `pid`.
    pub(super) fn bound_to(&mut self, pid: Pid) -> &mut [sock_filter] {
        for &at in &self.own_pid_at {
            self.code[at].k = pid.as_raw_pid().cast_unsigned();
        }
        &mut self.code
    }
}

/// Its `AUDIT_ARCH_*`: 64 bits, little-endian, and ELF's number for it.
fn processor() -> Option<u32> {
    let machine = match std::env::consts::ARCH {
        "x86_64" => EM_X86_64,
        "aarch64" => EM_AARCH64,
        "riscv64" => EM_RISCV,
        _ => return None,
    };
    Some(0xc000_0000 | u32::from(machine))
}

/// Each run is its first number and its rule.
fn search(runs: &[(u32, &Rule)]) -> Vec<sock_filter> {
    if let [(_, rule)] = runs {
        return decide(rule);
    }
    let (low, high) = runs.split_at(runs.len() / 2);
    let below = search(low);
    let skip = match u8::try_from(below.len()) {
        Ok(length) => vec![jump(BPF_JGE, high[0].0, length, 0)],
        Err(_) => vec![jump(BPF_JGE, high[0].0, 0, 1), step(BPF_JMP | BPF_JA, below.len() as u32)],
    };
    [skip, below, search(high)].concat()
}

fn decide(rule: &Rule) -> Vec<sock_filter> {
    let (none_of, any_of) = match rule {
        Rule::Allow => return vec![end(SECCOMP_RET_ALLOW)],
        Rule::Fail(error) => return vec![end(SECCOMP_RET_ERRNO | error.cast_unsigned())],
        Rule::When { none_of, any_of } => (none_of, any_of),
    };
    // Backwards, since each test has to know how far it is from these two endings.
    let mut code = [decide(&Rule::Allow), decide(&REFUSE)].concat();
    let tests: Vec<_> = none_of.iter().chain(any_of).collect();
    for (index, test) in tests.iter().enumerate().rev() {
        let distance = code.len() - if index < none_of.len() { 2 } else { 1 };
        code.push(jump(BPF_JEQ, test.value, distance.try_into().expect("a rule is short"), 0));
        if test.mask != !0 {
            code.push(step(BPF_ALU | BPF_AND | BPF_K, test.mask));
        }
        let is_loaded = |before: &&Test| (before.argument, before.mask) == (test.argument, !0);
        if !tests[..index].last().is_some_and(is_loaded) {
            code.push(load(ARGUMENTS + 8 * test.argument));
        }
    }
    code.reverse();
    code
}

fn step(code: u32, k: u32) -> sock_filter {
    sock_filter { code: code as u16, jt: 0, jf: 0, k }
}

fn load(offset: u32) -> sock_filter {
    step(BPF_LD | BPF_W | BPF_ABS, offset)
}

fn jump(test: u32, value: u32, if_true: u8, if_false: u8) -> sock_filter {
    sock_filter { jt: if_true, jf: if_false, ..step(BPF_JMP | test | BPF_K, value) }
}

fn end(action: u32) -> sock_filter {
    step(BPF_RET | BPF_K, action)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sandbox::Role;
    use crate::sandbox::platform::system_calls::rules;

    /// What the kernel would do.
    fn run(code: &[sock_filter], processor: u32, number: u32, arguments: [u32; 3]) -> u32 {
        let (mut at, mut held) = (0, 0);
        loop {
            let sock_filter { code, jt, jf, k } = code[at];
            let branch = |is_true| usize::from(if is_true { jt } else { jf });
            at += 1;
            match u32::from(code) {
                BPF_ABS if k == NUMBER => held = number,
                BPF_ABS if k == PROCESSOR => held = processor,
                BPF_ABS => held = arguments[(k - ARGUMENTS) as usize / 8],
                BPF_RET => return k,
                BPF_JMP => at += k as usize,
                code if code == BPF_JMP | BPF_JEQ => at += branch(held == k),
                code if code == BPF_JMP | BPF_JGE => at += branch(held >= k),
                code if code == BPF_ALU | BPF_AND => held &= k,
                code => panic!("unknown instruction {code:#x}"),
            }
        }
    }

    fn plainly(rule: &Rule, arguments: [u32; 3]) -> u32 {
        let holds = |test: &Test| arguments[test.argument as usize] & test.mask == test.value;
        match rule {
            Rule::Fail(error) => SECCOMP_RET_ERRNO | error.cast_unsigned(),
            Rule::When { none_of, any_of }
                if none_of.iter().any(holds) || !any_of.iter().any(holds) =>
            {
                plainly(&REFUSE, arguments)
            }
            _ => SECCOMP_RET_ALLOW,
        }
    }

    #[test]
    fn the_program_does_what_the_rules_say() {
        let Some(ours) = processor() else { return };
        let scattered = (0..300).map(|number| (number * 2, Rule::Allow)).collect();
        for rules in Role::ALL.map(rules).into_iter().chain([scattered]) {
            let code = Filter::new(&rules).unwrap().code;
            assert_eq!(run(&code, ours ^ 1, 0, [0; 3]), SECCOMP_RET_KILL_PROCESS);
            // With the numbers of x86-64's x32 calls.
            for number in (0..700).chain(0x4000_0000..0x4000_0100).chain([!0]) {
                let rule = rules.get(&number.into()).unwrap_or(&REFUSE);
                let mut values = vec![0, !0];
                if let Rule::When { none_of, any_of } = rule {
                    let near = |test: &Test| [test.value, test.value + 1, test.mask, !test.mask];
                    values.extend(none_of.iter().chain(any_of).flat_map(near));
                }
                for (&a, &b) in values.iter().flat_map(|a| values.iter().map(move |b| (a, b))) {
                    for arguments in [[a, b, b], [a, a, b], [a, b, a]] {
                        let action = run(&code, ours, number, arguments);
                        assert_eq!(action, plainly(rule, arguments), "{number} {arguments:?}");
                    }
                }
            }
        }
    }
}
