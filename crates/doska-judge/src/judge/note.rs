//! A sentence on what went wrong, where the two answers alone do not show it.

use doska::{Lang, tr};

use super::case::verdict_on;
use super::{Judged, clip};
use crate::problem::{Check, Limits, Problem, Test};
use crate::sandbox::Excess;
use crate::signature::{Scalar, Type};
use crate::solution::Crash;
use crate::{JudgeError, Style, Text, Verdict};

const MAX_COMMENT: usize = 2 << 10;

/// How the solution ran. It gives nothing of the test away.
pub(super) fn on_running(problem: &Problem, judged: &Judged) -> Result<Option<Text>, JudgeError> {
    let answer = match &judged.execution.answer {
        Err(Crash::Exception) => {
            return Ok(judged
                .execution
                .error
                .contains("PermissionError")
                .then(|| Text::new(forbidden)));
        }
        Err(crash) => {
            let limits = problem.limits();
            return Ok(Some(Text::new(|lang| on_crash(*crash, judged.style, &limits, lang))));
        }
        Ok(_) if judged.verdict != Verdict::WrongAnswer => return Ok(None),
        Ok(answer) => answer.trim(),
    };
    let last_line = answer.lines().next_back().filter(|line| line.len() < answer.len());
    let (english, russian) = match (judged.style, answer) {
        (Style::Function, "None" | "null") => (
            "The function returned nothing. Give the answer with `return`: what it prints is not the answer.",
            "Функция ничего не вернула. Верните ответ через `return`: напечатанное ответом не считается.",
        ),
        (Style::Program, "") if problem.signature().is_some() => (
            "The file ran as a program and printed nothing. If it is a function, keep the name that the starter code gives it.",
            "Файл запущен как программа и ничего не вывел. Если это функция, назовите её так же, как в заготовке.",
        ),
        (Style::Program, "") => ("The program printed nothing.", "Программа ничего не вывела."),
        (Style::Program, _) => match last_line {
            Some(line) if verdict_on(problem, &judged.test, line)?.is_accepted() => (
                "The last line is right, but all that a program prints is its answer. Send debug output to standard error.",
                "Последняя строка верна, но ответом считается весь вывод программы. Отладочный вывод направьте в поток ошибок.",
            ),
            _ => return Ok(None),
        },
        (Style::Function, _) => return Ok(None),
    };
    Ok(Some(Text::pair(english.to_owned(), russian.to_owned())))
}

/// What the checker says of a wrong answer.
pub(super) fn on_answer(problem: &Problem, judged: &Judged) -> Result<Option<Text>, JudgeError> {
    let (Verdict::WrongAnswer, Ok(answer)) = (judged.verdict, &judged.execution.answer) else {
        return Ok(None);
    };
    let comment = |lang| problem.check(&judged.test, answer, lang);
    Ok(match (comment(Lang::En)?, comment(Lang::Ru)?) {
        (Check::Wrong(Some(english)), Check::Wrong(Some(russian))) => {
            Some(Text::pair(sentence(&english), sentence(&russian)))
        }
        _ => problem.signature().and_then(|signature| on_type(signature.answer, answer.trim())),
    })
}

/// For an answer such as `'3'` or `1`, which may look right to its author.
fn on_type(kind: Type, answer: &str) -> Option<Text> {
    let is_truth = ["true", "false"].iter().any(|word| word.eq_ignore_ascii_case(answer));
    let (english, russian) = match (kind.scalar, kind.depth) {
        (Scalar::Int, 0) if answer.parse::<i128>().is_err() => {
            ("The answer should be one whole number.", "Ответом должно быть одно целое число.")
        }
        (Scalar::Bool, 0) if !is_truth => {
            ("The answer should be True or False.", "Ответом должно быть True или False.")
        }
        _ => return None,
    };
    Some(Text::pair(english.to_owned(), russian.to_owned()))
}

/// `note`, and then what may be told of a hidden test.
pub(super) fn with_outline(note: Option<Text>, problem: &Problem, test: &Test) -> Option<Text> {
    let [english, russian] = [Lang::En, Lang::Ru].map(|lang| {
        let note = note.as_ref().map(|note| note.get(lang).to_owned());
        note.into_iter().chain(problem.outline(test, lang)).reduce(|note, size| note + " " + &size)
    });
    Some(Text::pair(english?, russian?))
}

fn sentence(comment: &str) -> String {
    let comment = clip(comment, MAX_COMMENT);
    let mut letters = comment.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn forbidden(lang: Lang) -> String {
    tr!(
        lang,
        "A solution may use files only in its own folder, and no network or other process.",
        "Решению доступны только файлы в его собственной папке; сеть и другие процессы запрещены."
    )
}

fn on_crash(crash: Crash, style: Style, limits: &Limits, lang: Lang) -> String {
    match crash {
        Crash::Limit(excess) => on_limit(excess, limits, lang),
        Crash::Signal(libc::SIGSEGV | libc::SIGBUS) => tr!(
            lang,
            "Segmentation fault: an index out of range, a bad pointer or endless recursion.",
            "Ошибка сегментации: индекс за границей, неверный указатель или бесконечная рекурсия."
        ),
        Crash::Signal(libc::SIGABRT) => tr!(
            lang,
            "Aborted: a failed assertion, an uncaught exception or damaged memory.",
            "Аварийное завершение: не выполнен assert, не поймано исключение или испорчена память."
        ),
        Crash::Signal(libc::SIGFPE) => tr!(lang, "Division by zero.", "Деление на ноль."),
        Crash::Signal(signal) => {
            tr!(lang, "Killed by signal {signal}.", "Процесс завершён сигналом {signal}.")
        }
        Crash::Exit(code) if style == Style::Program => {
            tr!(
                lang,
                "The program ended with code {code}.",
                "Программа завершилась с кодом {code}."
            )
        }
        Crash::Exit(_) | Crash::Exception => tr!(
            lang,
            "The process ended before the function returned.",
            "Процесс завершился раньше, чем функция вернула ответ."
        ),
    }
}

fn on_limit(excess: Excess, limits: &Limits, lang: Lang) -> String {
    let [cpu, wall] = [limits.cpu, limits.wall()]
        .map(|time| time.as_secs_f64().to_string().replace('.', lang.pick(".", ",")));
    let (memory, output) = (limits.memory >> 20, limits.output >> 20);
    match excess {
        Excess::Cpu => tr!(
            lang,
            "It used more than {cpu} s of processor time.",
            "Решение потратило больше {cpu} с процессорного времени."
        ),
        Excess::Wall => tr!(
            lang,
            "It was still asleep or waiting after {wall} s.",
            "Через {wall} с решение всё ещё спало или чего-то ждало."
        ),
        Excess::Memory => tr!(
            lang,
            "It needed more than {memory} MB of memory.",
            "Решению понадобилось больше {memory} МБ памяти."
        ),
        Excess::Output => tr!(
            lang,
            "It printed more than {output} MB, debug output included.",
            "Решение вывело больше {output} МБ, считая отладочный вывод."
        ),
        Excess::Scratch => crate::sandbox::scratch_note(limits, lang),
        Excess::Threads => {
            tr!(lang, "It started too many threads.", "Решение запустило слишком много потоков.")
        }
    }
}
