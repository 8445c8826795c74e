use doska_random::Random;

use super::*;

#[test]
fn formulas_become_text() {
    for (formula, text) in [
        (r"1\le n \leq 2\cdot 10^{18}", "1 ≤ n ≤ 2 · 10¹⁸"),
        (r"a_1, \ldots, a_{n-1}, b_{i,j}", r"a₁, …, aₙ₋₁, b\_(i,j)"),
        (r"10^{-6}, 2^{N+1}, 100\,000", "10⁻⁶, 2^(N+1), 100 000"),
        (r"\frac{a+b}{2c} + \frac12n + \sqrt{x}", "(a+b)/(2c) + (1/2)n + √x"),
        (r"\left\lfloor x \right\rfloor \text{ if } a*b", r"⌊ x ⌋ if a\*b"),
    ] {
        assert_eq!(from_markdown(&format!("${formula}$")).markdown, text);
    }
}

#[test]
fn markdown_keeps_its_code_and_its_prices() {
    let source = "It costs $5 or $6.\n\n`$x^2$`\n\n```\n$y_1$\n```";
    assert_eq!(from_markdown(source).markdown, source);
}

#[test]
fn a_latex_statement_becomes_markdown() {
    let mut document = from_latex(
        r"\problemname{Sum of $N$}
% A note to self.
Add \emph{two} numbers --- ``100\%'' {\bf exactly}. % Another.
\illustration{0.3}{cat.jpg}{A cat}
\section*{Input}
\begin{enumerate}
  \item $a_i \le 10^9$
    \begin{itemize} \item \texttt{-{}-a\_b} \item \verb|%x| \end{itemize}
  \item \mystery{word}
\end{enumerate}
\begin{verbatim}
 1 % 2
\end{verbatim}
\begin{tabular}{|l|l|} \hline a & $|b|$ \\ \hline 1 & 2 \\ \hline \end{tabular}",
    );
    let expected = r"Add *two* numbers — “100%” **exactly**.

## Input

1. aᵢ ≤ 10⁹

   - `--a_b`
   - `%x`
2. \mystery{word}

```text
 1 % 2
```

| a | \|b\| |
| --- | --- |
| 1 | 2 |";
    assert_eq!(document.markdown, expected);
    assert_eq!(document.take_title(None).as_deref(), Some("Sum of N"));
    assert!(document.has_pictures);
    assert_eq!(Vec::from_iter(document.unknown), [r"\mystery"]);
}

#[test]
fn broken_latex_loses_no_words_before_it() {
    let pieces: Vec<_> = r"{ } $ $$ \ \\ ^ _ % [ ] & я \item \frac \sqrt \verb \begin \textbf
        \begin{itemize} \end{itemize} \begin{tabular} \begin{verbatim} \problemname \' \href"
        .split_whitespace()
        .collect();
    let mut random = Random::new(1);
    let mut draw = || pieces[random.below(pieces.len() as u64) as usize];
    let random_ones = (0..2000).map(|_| (0..12).map(|_| draw()).collect::<String>());
    let deep_ones = ["{", r"\textbf{", "$x^{", r"\begin{quote}"].map(|it| it.repeat(5000));
    for rest in random_ones.chain(deep_ones) {
        assert!(from_latex(&format!("Words. {rest}")).markdown.starts_with("Words."), "{rest}");
        assert!(from_markdown(&format!("Words. ${rest}$")).markdown.starts_with("Words."));
    }
}
