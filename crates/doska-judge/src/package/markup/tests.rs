use doska_random::Random;

use super::*;

fn from_latex(source: &str) -> Document {
    super::from_latex(source, doska::Lang::En)
}

fn shown(markdown: &str) -> String {
    plain(&from_markdown(markdown).markdown, |file, description| format!("<{file}|{description}>"))
}

#[test]
fn a_formula_becomes_text_where_there_is_no_doubt() {
    for (formula, text) in [
        (r"1\le n \leqslant 2\cdot 10^{18}", "1 ≤ n ≤ 2 · 10¹⁸"),
        (r"a_1, \ldots, a_{n-1}", "a₁, …, aₙ₋₁"),
        (r"-10^{-6}, 2^{N}K, 100\,000, 1,000", "-10⁻⁶, 2ᴺK, 100 000, 1,000"),
        (r"\frac{a+b}{2c} + \sqrt{x} = \sqrt{2x}", "(a+b)/(2c) + √x = √(2x)"),
        (r"\left\lfloor \frac n2 \right\rfloor \text{ if } |a| < -b", "⌊n/2⌋ if |a| < -b"),
        (r"n \log n + \min(a, b) \bmod 7", "n log n + min(a, b) mod 7"),
        (r"\frac{1}{\text{n+1}}", "1/(n+1)"),
        (r"\mbox{a}\t{b}", "ab"),
    ] {
        assert_eq!(shown(&format!("${formula}$")), text);
    }
}

#[test]
fn a_formula_in_doubt_stays_as_its_source() {
    for formula in [
        r"2\frac{1}{2}",
        r"2{\frac{1}{2}}",
        r"\frac{a}{b}\frac{c}{d}",
        r"a/\frac{b}{c}",
        r"\frac{a}{b}^2",
        r"\sqrt{a}b",
        r"2^{Q}K",
        r"2^{2^n}",
        r"{a^2}^3",
        r"\binom{n}{k}",
        r"\begin{pmatrix}a&b\\c&d\end{pmatrix}",
        r"a\\b",
        r"\mystery{a}",
    ] {
        assert_eq!(shown(&format!("${formula}$")), format!("${formula}$"));
    }
}

#[test]
fn what_tex_skips_is_not_shown() {
    let source = r"a\iffalse{x \fill}\fi,\iffalse y\else(b)\fi.";
    assert_eq!(from_latex(source).markdown, "a,(b).");
}

#[test]
fn plain_text_keeps_its_signs_and_lines() {
    let markdown = from_markdown(&from_text("a*b*c\n    _x_")).markdown;
    let read = parser(&markdown).map(|event| match event {
        Event::Text(text) => text.into_string(),
        Event::HardBreak => "|".to_owned(),
        _ => String::new(),
    });
    assert_eq!(read.collect::<String>(), "a*b*c|_x_");
}

#[test]
fn every_way_to_mark_a_formula_is_read() {
    for (source, kept) in [
        ("($ a $)+($ b_1 $), $a, b $", "($a$)+($b_1$), $a, b$"),
        ("\\[ a\n- b \\] and \\(x\\) and $$$n$$$", "$$a - b$$ and $x$ and $n$"),
        ("$$\nx\n$$", "$$x$$"),
        ("``a'' and ``b''", "“a” and “b”"),
    ] {
        assert_eq!(from_markdown(source).markdown, kept);
    }
}

#[test]
fn markdown_keeps_its_code_its_brackets_and_its_prices() {
    let source = "$5 or $6, $7-$8, 9 $ or 10 $.\n\na\\[i\\] `$x^2$` `&le;`\n\n```\n$y_1$ &le;\n```";
    assert_eq!(shown(source), source);
}

#[test]
fn a_terminal_gets_no_html_that_has_a_plain_form() {
    let source =
        "n &le; 10<sup>9</sup>, a<sub>q</sub>[^1] <b>c</b> ![A *cat*](c.png)\n\n[^1]: Note.";
    assert_eq!(shown(source), "n ≤ 10⁹, a_(q)[1] <b>c</b> <c.png|A cat>\n\n[1] Note.");
}

#[test]
fn a_formula_adds_no_markup_and_any_depth_is_safe() {
    for formula in
        [r"\text{<script>}", "a<b", r"\operatorname{<script>}", r"\operatorname{<script/>}"]
    {
        let mathml = mathml(formula, false).unwrap_or_default();
        assert!(!mathml.contains("<script") && !mathml.contains("<b"), "{mathml}");
    }
    assert_eq!(shown(&format!("${}x{}$", "{".repeat(2000), "}".repeat(2000))), "x");
    assert_eq!(mathml(&"{".repeat(100_000), false), None);
}

#[test]
fn references_quotes_and_the_authors_commands_are_resolved() {
    let document = from_latex(
        r#"\newcommand{\pair}[2]{(#1, #2)}\def\top{10}\def\loop{\loop\loop}
See~\ref{b} and \eqref{e}: `a', ``b", \texttt{`L'--''}, $\pair{x}{\top}$, \$5.
\begin{figure}\caption{One}\end{figure}
\begin{figure}[h]\includegraphics[width=1cm]{my tree}\caption{Two}\label{b}\end{figure}
\begin{equation}\label{e} x = 1\end{equation}"#,
    );
    let expected = r"See 2 and (1): ‘a’, “b”, `‘L’--''`, $(x, 10)$, \$5.

*1. One*

![](<my tree>)

*2. Two*

$$x = 1\qquad(1)$$";
    assert_eq!(document.markdown, expected);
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

![](<cat.jpg>)

*A cat*

## Input

1. $a_i \le 10^9$

   - `--a_b`
   - `%x`
2. \mystery{word}

```text
 1 % 2
```

| a | $\|b\|$ |
| --- | --- |
| 1 | 2 |";
    assert_eq!(document.markdown, expected);
    assert_eq!(document.take_title(None).as_deref(), Some("Sum of N"));
    assert_eq!(Vec::from_iter(document.unknown), [r"\mystery"]);
}

#[test]
fn broken_latex_loses_no_words_before_it() {
    let pieces: Vec<_> = r"{ } $ $$ \ \\ ^ _ % [ ] & я \item \frac \sqrt \verb \begin \textbf
        \begin{itemize} \end{itemize} \begin{tabular} \begin{verbatim} \problemname \' \href \def \label #1 ``"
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

#[test]
fn latex_keeps_its_spaces_and_starts_no_markup_by_chance() {
    for (source, expected) in [
        (r"\textbf{Note: }it is {\it not }zero", "**Note:** it is *not* zero"),
        (r"<<\t{ }>> \t{a\ \ b} \t{\textbackslash n} \tt{a--b}", r"«` `» `a  b` `\n` `a--b`"),
        ("At most\n1000. Or\n- 1\n\n> 5", "At most\n1000\\. Or\n\\- 1\n\n\\> 5"),
        (
            r"\begin{enumerate}\setcounter{enumi}{-1}\item a\end{enumerate} \begin{enumerate}\item b\end{enumerate}",
            "0. a\n\n1) b",
        ),
        (
            r"\begin{tabularx}{9cm}{ccc}\hline\multicolumn{2}{c}{a} & b \\[2mm] 1 & 2 & 3 \tabularnewline\end{tabularx}",
            "| a |  | b |\n| --- | --- | --- |\n| 1 | 2 | 3 |",
        ),
    ] {
        assert_eq!(from_latex(source).markdown, expected);
    }
    let markdown = from_latex(r"\textbf{a:}b c\textbf{(d)}e 2*3").markdown;
    assert_eq!(words(&markdown).replace('\u{2060}', ""), "a:b c(d)e 2*3");
    assert_eq!(shown(r"$\text{if $n=0$}$"), "if n = 0");
}

#[test]
fn a_comment_is_not_shown_unless_it_is_code() {
    assert_eq!(from_markdown("<!-- a --><!-- b --> c <!-- d -->").markdown.trim(), "c");
    let source = "a <!-- b --> c\n\n<!-- d\n\ne -->\n\n`<!-- f -->`\n\n    <!-- g -->\n\n<!-- h";
    let shown = from_markdown(source).markdown;
    assert_eq!(shown, "a c\n\n\n\n`<!-- f -->`\n\n    <!-- g -->\n\n<!-- h");
}

#[test]
fn the_subtasks_of_olymp_sty_are_headings() {
    let source = r"\SubtaskTwo a \Subtask{7} \SubtaskWithCost{3}{20} \SubtaskWithScore{40} b";
    let document = from_latex(source);
    assert_eq!(
        Vec::from_iter(document.markdown.lines().map(str::trim).filter(|it| !it.is_empty())),
        [
            "### Subtask 2",
            "a",
            "### Subtask 7",
            "### Subtask 3 (points: 20)",
            "### Subtask 1 (points: 40)",
            "b"
        ]
    );
    assert!(document.unknown.is_empty());
}

#[test]
fn a_cell_stays_whole() {
    let nested = r"\begin{tabular}{cc} 1 & \begin{tabular}{c} a \\ b \end{tabular} \\
        2 & $\begin{matrix} c & d \\ e \end{matrix}$ \end{tabular}";
    assert_eq!(
        from_latex(nested).markdown,
        "| 1 | a; b |\n| --- | --- |\n| 2 | $\\begin{matrix} c & d \\\\ e \\end{matrix}$ |"
    );
    let markdown = from_markdown("| a | b |\n|-|-|\n| $|x| < 5$ | $\\|y\\|$ |").markdown;
    let formulas = parser(&markdown).filter_map(|event| match event {
        pulldown_cmark::Event::InlineMath(formula) => Some(formula.into_string()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(formulas), ["|x| < 5", "|y|"]);
}
