from textwrap import dedent

import pytest

from quizapp.text.markdown import plain, plain_inline, problems
from tests.text.sample_prose import prose


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        ("a+b=-c", "a + b = −c"),
        (r"2\times-3, (-1)^n", "2 × −3, (−1)ⁿ"),
        ("x_1^2+p^{n-k}", "x₁² + pⁿ⁻ᵏ"),
        ("2^10", "2¹⁰"),
        ("2^{0.5}x", "2^0.5 x"),
        (r"e^{-\lambda t}", "exp(−λt)"),
        (r"e^{(c \sigma^2/2 - \mu) c t}", "exp((cσ²/2 − μ)ct)"),
        (r"S e^{-x^2/2} + e^{a-b}", "S exp(−x²/2) + eᵃ⁻ᵇ"),
        (r"\frac{1}{e^{\mu+1}}", "1/exp(μ + 1)"),
        (r"2^{n/2-1}", "2^(n/2 − 1)"),
        (r"\boxed{1+2} \cdot 3 = \boxed{4+5}", "(1 + 2) · 3 = 4 + 5"),
        (r"\boxed{1+2}^2 - \boxed{[[x]]} \div \boxed{\frac12}", "(1 + 2)² − (−3) ÷ (1/2)"),
        (r"\{1,10,100\}", "{1, 10, 100}"),
        (r"\{1,100,10\} + 1,000,000 + N(0,100)", "{1, 100, 10} + 1,000,000 + N(0, 100)"),
        ("(x_1,100)", "(x₁, 100)"),
        (r"\mathcal{F}_t \ne F_t", "ℱₜ ≠ Fₜ"),
        (r"\mathbf{x} \ne x, \mathbb{F} \ne \boldsymbol\beta", "𝐱 ≠ x, 𝔽 ≠ 𝛃"),
        (r"\mathbb{E}[X] + \mathbb E[Y], \mathcal{N}(0, 1), \mathbf{0.5}", "E[X] + E[Y], N(0, 1), 0.5"),
        (r"\mathbb{P}(P)", "ℙ(P)"),
        (r"\phi \ne \varphi", "ϕ ≠ φ"),
        (r"2\underbrace{1+1}_{[[n]] \text{ times}}", "2(1 + 1 «5 times»)"),
        (r"\overset{2}{x} + \overbrace{y}^{3}", "(x «2») + (y «3»)"),
        (r"X \overset{d}{=} Y \stackrel{?}{<} -Z", "X =ᵈ Y <«?» −Z"),
        (r"a \xrightarrow{p} b \xrightarrow[n \to \infty]{} c", "a →ᵖ b →«n → ∞» c"),
        (r"\underset{x}{\max} f", "maxₓ f"),
        (r"\sum_{\substack{i<j \\ j>0}} 1", "∑_(i<j; j>0) 1"),
        (r"a = b \tag{1} \label{eq:a}", "a = b   (1)"),
        (r"2\mathop{\rm Var}(X) + {\rm e}^x", "2 Var(X) + eˣ"),
        (r"\frac{\cancel{3} x}{2}", "3\u0336x/2"),
        (r"\color{red}{x} + \textcolor{blue}{y} + \large z", "x + y + z"),
        (r"\begin{equation*} a = b \end{equation*}", "a = b"),
        (r"\begin{gather} a = b \\ c = d \end{gather}", "a = b; c = d"),
        (r"\newcommand{\sq}[1]{#1^2} \DeclareMathOperator{\sd}{sd} \sd(\sq{x})", "sd(x²)"),
        ("1 + ... + 6, P(D+|T-)", "1 + … + 6, P(D+|T−)"),
        (r"V_{\text{keep}}", "V_keep"),
        ("{x^2}^3", "(x²)³"),
        (r"\frac12", "1/2"),
        (r"\frac{a+b}{2c}", "(a + b)/(2c)"),
        (r"\frac{(a+b)}{(c+d)^2}", "(a + b)/(c + d)²"),
        (r"\frac{1}{n(n+1)}", "1/(n(n + 1))"),
        (r"\frac{P(A\cap B)}{P(B)}", "P(A ∩ B)/P(B)"),
        (r"\frac{n!}{k!}", "n!/k!"),
        (r"\frac{\frac ab}{\frac cd}", "(a/b)/(c/d)"),
        (r"\frac{\ln x}{2}", "(ln x)/2"),
        (r"\ln\frac{a}{b}", "ln(a/b)"),
        (r"\frac12\,x", "(1/2) x"),
        (r"\frac12^n", "(1/2)ⁿ"),
        (r"1-\frac{-a}{b}", "1 − (−a/b)"),
        (r"3\frac12", "3 1/2"),
        (r"\binom{n}{k}p^k", "C(n, k) pᵏ"),
        (r"{n \choose 2}", "C(n, 2)"),
        (r"\sum_{k=1}^n k", "∑ₖ₌₁ⁿ k"),
        (r"\int_0^\infty f(x)\,dx", "∫(0 to ∞) f(x) dx"),
        (r"\sqrt{2}x+\sqrt[3]{a+b}", "√2 x + ³√(a + b)"),
        (r"\bar X+\hat p\in\mathbb{R}", "X\u0304 + p\u0302 ∈ ℝ"),
        (r"2\operatorname{Var}(X)", "2 Var(X)"),
        (r"\left\lfloor x\right\rfloor\big(a\big)", "⌊x⌋(a)"),
        (r"|-x|-|y|", "|−x| − |y|"),
        (r"P(A|B)+P(A | B)+P(A\mid B)", "P(A|B) + P(A | B) + P(A | B)"),
        (r"1{,}000\%+5%+\$2", "1,000% + 5% + $2"),
        (r"x \text{ if } -1<x", "x if −1 < x"),
        (r"a\not=b\pmod{3}", "a ≠ b (mod 3)"),
        (r"\begin{cases}1&x>0\\0&\text{else}\end{cases}", "{1, x > 0; 0, else}"),
        (r"\begin{aligned}a&=b\\&=c\\d&=e\end{aligned}", "a = b = c; d = e"),
        ("[[p]]^3", "(1/3)³"),
        ("([[p]])^3", "(1/3)³"),
        (r"\left([[x]]\right)^2", "(−3)²"),
        ("{[[x]]}^2", "(−3)²"),
        ("[[d]]^[[m]]", "0.3¹²"),
        ("[[tiny]]^2", "(1.5e−9)²"),
        ("[[d:%]]^2", "(30%)²"),
        ("2^[[p]]", "2^(1/3)"),
        ("1/[[p]]", "1/(1/3)"),
        (r"1\div[[p]]", "1 ÷ (1/3)"),
        ("2 - [[x]]", "2 − (−3)"),
        ("-[[x]]", "−(−3)"),
        (r"3 \times [[x]]", "3 × (−3)"),
        ("a[[x]]", "a(−3)"),
        ("[[x]] + 1 = [[x]]", "−3 + 1 = −3"),
        ("[[p]] x", "(1/3)x"),
        ("[[x]]! + [[p]]! + [[n]]!", "(−3)! + (1/3)! + 5!"),
        ("2[[n]] + [[n]] 2^k", "2 × 5 + 5 × 2ᵏ"),
        (r"\frac{[[p]]}{[[x]]}", "(1/3)/(−3)"),
        (r"1 - \frac{[[x]]}{2}", "1 − (−3/2)"),
        (r"\sqrt{[[p]]}", "√(1/3)"),
        ("[[[x]], [[n]]]", "[−3, 5]"),
        (r"\text{after [[n]] rolls}", "after 5 rolls"),
        ("[[markup]]", "**a** $\\frac$ | [[n]]"),
    ],
)
def test_inline(latex, expected):
    assert plain_inline(prose(f"${latex}$")) == expected
    assert problems(prose(f"${latex}$")) == []


@pytest.mark.parametrize(
    ("latex", "width", "expected"),
    [
        (
            r"[[p]]^2 - [[q]] = \frac{[[p]]}{2}",
            76,
            """
            ⎛ 1 ⎞²   ⎛   17 ⎞    1/3
            ⎜───⎟  − ⎜− ────⎟ = ─────
            ⎝ 3 ⎠    ⎝   3  ⎠     2
            """,
        ),
        (
            r"\sum_{k=1}^{n} \binom{n}{k} e^{-\lambda} = \boxed{2}",
            76,
            """
             n           −λ   ╭───╮
             ∑  C(n, k) e   = │ 2 │
            k=1               ╰───╯
            """,
        ),
        (
            r"\begin{aligned} E[X] &= 1 + 2 \\[2pt] &= 3 \\ \end{aligned}",
            76,
            """
            E[X] = 1 + 2
                 = 3
            """,
        ),
        (
            r"f = \begin{cases} 1 & \text{if $x>0$} \\ [[p]] & \text{otherwise} \end{cases}",
            76,
            """
                ⎧ 1     if x > 0
            f = ⎨
                ⎩ 1/3   otherwise
            """,
        ),
        (
            r"\underbrace{1 + 1 + 1}_{\text{three}} \overset{?}{=} E(r_D)",
            76,
            """
                      ?
            1 + 1 + 1 = E(r )
            ╰───┬───╯      D
              three
            """,
        ),
        (
            r"\begin{eqnarray} a &=& b \\ &<& c \end{eqnarray}",
            76,
            """
            a = b
              < c
            """,
        ),
        (
            r"\begin{pmatrix} 1 & 2 \\ 300 & 4 \end{pmatrix}",
            76,
            """
            ⎛  1   2 ⎞
            ⎝ 300  4 ⎠
            """,
        ),
        (
            r"V = 1000 + 2000 + 3000 \times 4 - 5000 = 10000",
            26,
            """
            V = 1000 + 2000
                + 3000 × 4 − 5000
              = 10000
            """,
        ),
        (
            r"\begin{aligned} V &= 1000 + 2000 + 3000 + 4000 \\ &= 10000 \end{aligned}",
            26,
            """
            V = 1000 + 2000 + 3000
                + 4000
              = 10000
            """,
        ),
        (
            r"\frac{1000 + 2000 + 3000 + 4000}{7}",
            22,
            """
            (1000 + 2000 + 3000
              + 4000)/7
            """,
        ),
    ],
)
def test_display(latex, width, expected):
    shown = plain(prose(f"$${latex}$$"), width)
    assert shown.startswith("  ")
    assert dedent(shown) == dedent(expected).strip("\n")


def test_a_number_before_a_stacked_value_is_not_a_mixed_number():
    assert plain(prose("$$2[[p]]$$")).split("\n")[1].strip() == "2⎜───⎟"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (r"$\fracc{1}{2}$", r"did you mean \frac?"),
        ("$x^{2$", "{ is not closed"),
        ("$x}$", "} has no {"),
        (r"$\frac{1}$", r"\frac is missing an argument"),
        (r"$\frac{1} + 2$", r"\frac is missing an argument"),
        ("$x^$", "^ is missing an argument"),
        ("$x^a^b$", "two ^"),
        (r"$\left( x$", r"has no \right"),
        (r"$$\begin{cases} x$$", r"add \end{cases}"),
        (r"$$\begin{tikz} x \end{tikz}$$", "use aligned"),
        ("$$x\n\nmore", "$$ is not closed"),
        (r"3 \times 4", r"\times is outside maths"),
        (r"\( x", r"add \)"),
        ("\\[\nx", r"add \]"),
        ("$" + "{" * 50 + "}" * 50 + "$", "nests more than"),
        ("$" + ("(|" * 19 + "{") * 19 + ("}" + "|)" * 19) * 19 + "$", "nests more than"),
        ("$" + "x" * 6000 + "$", "longer than"),
        ("    $x$", "shown as code"),
        ("See [[table]]", "paragraph of its own"),
        ("[[bars]]\nabove", "paragraph of its own"),
    ],
)
def test_problems_name_the_cause_and_the_line(source, cause):
    [(line, message)] = problems(prose("[[\nn]] $$a\nb$$\n\n" + source))
    assert (line, cause in message) == (4, True)


def test_a_problem_deep_in_a_formula_gets_its_own_line():
    assert [line for line, _ in problems(prose("$$\na\n\\oops\n$$"))] == [2]


def test_a_quad_sets_a_label_apart_in_an_aligned_block():
    assert "heads:   p = 1" in plain(prose(r"$$\begin{aligned} \text{heads:} \quad & p = 1 \\ & q \end{aligned}$$"))
