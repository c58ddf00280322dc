//! A number as a student types it: a decimal, a percentage, or a fraction with powers and brackets.

/// The largest power that anything is raised to, far past any that a float can hold.
const LARGEST_POWER: u32 = 1_000_000;

/// `digits` × 10^`exponent`, so that the last digit typed is worth 10^`exponent`.
#[derive(Clone, Copy)]
pub(super) struct Digits {
    pub(super) digits: f64,
    pub(super) exponent: i32,
}

impl Digits {
    pub(super) fn in_units_of_ten_to(self, power: i32) -> f64 {
        self.digits * 10f64.powi((self.exponent - power).min(300))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Typed {
    /// The number is `top` ÷ `bottom`.
    pub(super) top: Digits,
    pub(super) bottom: f64,
    /// Whether it is a lone decimal, which may have been rounded.
    pub(super) is_decimal: bool,
    pub(super) is_percentage: bool,
    /// The point or the comma, if three digits follow it and so it may mark the thousands.
    pub(super) doubtful_mark: Option<char>,
}

impl Typed {
    pub(super) fn read(text: &str) -> Option<Self> {
        let text = plain(text);
        let text = text.trim_start_matches(['=', '≈']).trim();
        let percentage = text.strip_suffix('%');
        let text = unbracketed(percentage.unwrap_or(text));
        let decimal = decimal(text);
        let (top, bottom) = decimal.map(|top| (top, 1.0)).or_else(|| fraction(text))?;
        (bottom.is_normal() && top.digits.is_finite()).then(|| Self {
            top,
            bottom,
            is_decimal: decimal.is_some(),
            is_percentage: percentage.is_some(),
            doubtful_mark: text
                .chars()
                .find(|&c| matches!(c, '.' | ',') && is_grouped(text)),
        })
    }
}

/// Narrows a full-width character, as Asian keyboards type them.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from(b'!' + (c as u32 - '！' as u32) as u8),
        _ => c,
    }
}

/// With one spelling for each sign, and `^` before raised digits.
fn plain(text: &str) -> String {
    let (mut plain, mut was_raised) = (String::new(), false);
    for c in text.trim().chars().map(narrow) {
        let lowered = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
            .chars()
            .zip("0123456789-".chars())
            .find(|&(raised, _)| raised == c);
        if lowered.is_some() && !was_raised {
            plain.push('^');
        }
        was_raised = lowered.is_some();
        plain.push(match c {
            '−' | '–' => '-',
            '÷' | '⁄' | '∕' => '/',
            '×' | 'x' | '·' => '*',
            _ if c.is_whitespace() => ' ',
            _ => lowered.map_or(c, |(_, lowered)| lowered),
        });
    }
    plain
}

/// Without one pair of brackets round the whole of it.
fn unbracketed(text: &str) -> &str {
    let inner = text
        .trim()
        .strip_prefix('(')
        .and_then(|it| it.strip_suffix(')'));
    let is_one_pair = |inner: &&str| {
        inner.find(')') >= inner.find('(') && inner.contains('(') == inner.contains(')')
    };
    inner.filter(is_one_pair).unwrap_or(text).trim()
}

/// `1/16`, `4/8^2` or `(1/4)^2`, as its top and its bottom.
fn fraction(text: &str) -> Option<(Digits, f64)> {
    let (text, power) = match text.rsplit_once(")^") {
        Some((base, power)) if !base.get(1..)?.contains(['(', ')']) => {
            (base.strip_prefix('(')?, exponent(power)?)
        }
        _ => (text, 1),
    };
    let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
    let [top, bottom] = [top, bottom].map(|side| {
        let side = unbracketed(side);
        let (base, own_power) = side
            .split_once('^')
            .filter(|_| !side.contains('*'))
            .unwrap_or((side, "1"));
        // A fraction is of whole numbers, which the page itself writes as in 51/1,024.
        let base = if is_grouped(base.trim()) {
            decimal(&base.replace(['.', ','], ""))
        } else {
            decimal(base)
        };
        Some(
            base?
                .in_units_of_ten_to(0)
                .powi(exponent(own_power)?)
                .powi(power),
        )
    });
    Some((
        Digits {
            digits: top?,
            exponent: 0,
        },
        bottom?,
    ))
}

/// `0.0625`, `,062 5`, `6.25e-2` or `6.25*10^-2`. A point and a comma both mark the decimals.
fn decimal(text: &str) -> Option<Digits> {
    let (number, power) = match text.split_once('*') {
        Some((number, power)) => (number, power.trim().strip_prefix("10^")?),
        None => text.split_once(['e', 'E']).unwrap_or((text, "0")),
    };
    let number = number.trim();
    let (units, decimals) = number.split_once(['.', ',']).unwrap_or((number, ""));
    // Spaces may divide digits into threes, but `1 1` is no number.
    let is_in_threes = units.split(' ').skip(1).all(|group| group.len() == 3)
        && decimals.rsplit(' ').skip(1).all(|group| group.len() == 3);
    let decimals = decimals.replace(' ', "");
    let digits = units.replace(' ', "") + &decimals;
    if !is_in_threes || digits.len() > 300 || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(Digits {
        digits: digits.parse().ok()?,
        exponent: exponent(power)? - decimals.len() as i32,
    })
}

fn exponent(text: &str) -> Option<i32> {
    let power: i32 = unbracketed(text).parse().ok()?;
    (power.unsigned_abs() < LARGEST_POWER).then_some(power)
}

/// Whether it is like `1,024` or `16.777.216`.
fn is_grouped(text: &str) -> bool {
    let mut groups = text.split(['.', ',']);
    let first = groups.next().unwrap_or_default();
    let is_three_digits =
        |group: &str| group.len() == 3 && group.bytes().all(|it| it.is_ascii_digit());
    (1..=3).contains(&first.len())
        && first.len() < text.len()
        && !first.starts_with('0')
        && groups.all(is_three_digits)
}
