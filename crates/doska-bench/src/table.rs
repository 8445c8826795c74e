//! The Markdown table, printed a row at a time.

pub(crate) struct Table {
    missed: usize,
}

impl Table {
    pub(crate) fn start() -> Self {
        println!("| Work | doska | Peer | Times as fast | Target |\n|---|--:|---|--:|---|");
        Self { missed: 0 }
    }

    /// Our seconds beside a peer's. `target` is the least that peer ÷ ours may be.
    pub(crate) fn speed(&mut self, work: &str, ours: f64, peer: (&str, f64), target: Option<f64>) {
        let (name, theirs) = peer;
        let ratio = theirs / ours;
        let verdict = target.map(|least| self.verdict(&format!("≥ {least}"), ratio >= least));
        println!(
            "| {work} | {} | {name}, {} | {} | {} |",
            duration(ours),
            duration(theirs),
            three_digits(ratio),
            verdict.unwrap_or_default()
        );
    }

    /// Our peak memory against its cap, both in megabytes.
    pub(crate) fn memory(&mut self, work: &str, ours: f64, cap: f64) {
        let verdict = self.verdict(&format!("< {cap} MB"), ours < cap);
        println!("| {work} | {ours:.0} MB | | | {verdict} |");
    }

    pub(crate) fn all_met(&self) -> bool {
        self.missed == 0
    }

    fn verdict(&mut self, target: &str, met: bool) -> String {
        self.missed += usize::from(!met);
        if met { target.to_owned() } else { format!("{target} **missed**") }
    }
}

fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|(size, _)| seconds >= *size).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", three_digits(seconds / size))
}

fn three_digits(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}
