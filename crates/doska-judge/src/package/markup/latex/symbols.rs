//! What LaTeX's commands stand for, outside formulas.

/// `name=text`, apart by spaces.
const SYMBOLS: &str = "\
    dots=… ldots=… textellipsis=… textdegree=° textbackslash=\\ textasciitilde=~ textasciicircum=^ \
    textunderscore=_ textless=< textgreater=> textbar=| textquotesingle=' textquotedbl=\" \
    textendash=– textemdash=— guillemotleft=« guillemotright=» flqq=« frqq=» glqq=„ grqq=“ lq=‘ rq=’ \
    textquoteleft=‘ textquoteright=’ textquotedblleft=“ textquotedblright=” textbullet=• S=§ \
    texttrademark=™ textregistered=® textcopyright=© textsection=§ textperthousand=‰ texttimes=× \
    copyright=© pounds=£ euro=€ No=№ textnumero=№ LaTeX=LaTeX TeX=TeX ss=ß o=ø O=Ø aa=å AA=Å ae=æ \
    AE=Æ l=ł L=Ł i=ı {={ }=} %=% $=$ &=& #=# _=_";

/// Commands that change only how the text looks.
const SILENT: &str = "! / - @ noindent indent centering raggedright raggedleft tiny scriptsize \
    footnotesize small normalsize large Large LARGE huge Huge rm sf sc bf it em tt bfseries \
    itshape ttfamily hline toprule midrule bottomrule smallskip medskip bigskip newpage clearpage \
    pagebreak nopagebreak linebreak hfill vfill nextsample remainingsamples maketitle xspace \
    center normalfont sffamily rmfamily sl scshape endminipage Example Examples SAMPLES";

/// Commands that are replaced by their argument.
const TRANSPARENT: &str = "text textrm textsf textsc textnormal textup mbox hbox fbox makecell \
    centerline num";

/// The text of a command that takes no argument.
pub(super) fn symbol(command: &str) -> Option<&'static str> {
    match command {
        "," | ";" | ":" | " " | "\n" | "quad" | "qquad" | "enskip" | "enspace" => Some(" "),
        _ if SILENT.split(' ').any(|it| it == command) => Some(""),
        _ => SYMBOLS.split(' ').find_map(|it| it.strip_prefix(command)?.strip_prefix('=')),
    }
}

pub(super) fn is_transparent(command: &str) -> bool {
    TRANSPARENT.split(' ').any(|it| it == command)
}

/// The combining mark that a command puts on its argument.
pub(super) fn accent(command: &str) -> Option<char> {
    Some(match command {
        "`" => '\u{300}',
        "'" => '\u{301}',
        "^" => '\u{302}',
        "~" => '\u{303}',
        "\"" => '\u{308}',
        "v" => '\u{30c}',
        "c" => '\u{327}',
        _ => return None,
    })
}
