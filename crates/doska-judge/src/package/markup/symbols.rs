//! What LaTeX's commands stand for.

/// `name=text`, apart by spaces.
const SYMBOLS: &str = "\
    le=≤ leq=≤ leqslant=≤ ge=≥ geq=≥ geqslant=≥ ne=≠ neq=≠ lt=< gt=> approx=≈ equiv=≡ sim=∼ \
    ll=≪ gg=≫ times=× cdot=· div=÷ pm=± mp=∓ ast=∗ star=⋆ circ=∘ bullet=• oplus=⊕ otimes=⊗ \
    dots=… ldots=… dotsc=… dotsb=⋯ cdots=⋯ vdots=⋮ ddots=⋱ textellipsis=… infty=∞ sum=∑ prod=∏ \
    int=∫ in=∈ notin=∉ subset=⊂ subseteq=⊆ supset=⊃ supseteq=⊇ cup=∪ cap=∩ bigcup=⋃ bigcap=⋂ \
    setminus=∖ emptyset=∅ varnothing=∅ forall=∀ exists=∃ neg=¬ lnot=¬ land=∧ wedge=∧ lor=∨ vee=∨ \
    to=→ rightarrow=→ leftarrow=← gets=← leftrightarrow=↔ Rightarrow=⇒ implies=⇒ Leftarrow=⇐ \
    Leftrightarrow=⇔ iff=⇔ mapsto=↦ uparrow=↑ downarrow=↓ lfloor=⌊ rfloor=⌋ lceil=⌈ rceil=⌉ \
    langle=⟨ rangle=⟩ lbrace={ rbrace=} mid=| vert=| lvert=| rvert=| |=‖ nmid=∤ parallel=∥ perp=⊥ \
    angle=∠ triangle=△ degree=° textdegree=° prime=′ ell=ℓ colon=: backslash=\\ textbackslash=\\ \
    textasciitilde=~ textasciicircum=^ textunderscore=_ textless=< textgreater=> textbar=| \
    textquotesingle=' textquotedbl=\" textendash=– textemdash=— guillemotleft=« guillemotright=» \
    S=§ copyright=© pounds=£ euro=€ No=№ LaTeX=LaTeX TeX=TeX ss=ß o=ø O=Ø aa=å AA=Å ae=æ \
    alpha=α beta=β gamma=γ delta=δ epsilon=ε varepsilon=ε zeta=ζ eta=η theta=θ iota=ι kappa=κ \
    lambda=λ mu=μ nu=ν xi=ξ pi=π rho=ρ sigma=σ tau=τ phi=φ varphi=φ chi=χ psi=ψ omega=ω Gamma=Γ \
    Delta=Δ Theta=Θ Lambda=Λ Pi=Π Sigma=Σ Phi=Φ Psi=Ψ Omega=Ω \
    min=min max=max log=log ln=ln lg=lg exp=exp sin=sin cos=cos tan=tan gcd=gcd lim=lim det=det \
    deg=deg mod=mod bmod=mod {={ }=} %=% $=$ &=& #=# _=_";

/// Commands that change only how the text looks.
const SILENT: &str = "! / - @ left right big Big bigg Bigg bigl bigr Bigl Bigr displaystyle \
    textstyle limits nolimits nonumber noindent indent centering raggedright tiny scriptsize \
    footnotesize small normalsize large Large LARGE huge Huge rm sf sc bf it em tt bfseries \
    itshape ttfamily hline toprule midrule bottomrule smallskip medskip bigskip newpage clearpage \
    pagebreak hfill vfill nextsample remainingsamples maketitle";

/// Commands that are replaced by their argument.
const TRANSPARENT: &str = "text textrm textsf textsc textnormal textup mbox hbox fbox underline \
    mathrm mathbf mathit mathtt mathsf mathcal mathbb boldsymbol operatorname num";

pub(super) const SUPERSCRIPTS: [&str; 2] =
    ["0123456789+-=()abcdefghijklmnoprstuvwxyz∘′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ°′"];
pub(super) const SUBSCRIPTS: [&str; 2] =
    ["0123456789+-=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"];

/// The text of a command that takes no argument.
pub(super) fn symbol(command: &str) -> Option<&'static str> {
    match command {
        "," | ";" | ":" | " " | "\n" | "quad" | "qquad" => Some(" "),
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
        "^" | "hat" => '\u{302}',
        "~" | "tilde" => '\u{303}',
        "bar" | "overline" => '\u{305}',
        "\"" => '\u{308}',
        "v" => '\u{30c}',
        "c" => '\u{327}',
        "not" => '\u{338}',
        "vec" => '\u{20d7}',
        _ => return None,
    })
}
