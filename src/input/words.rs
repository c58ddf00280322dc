//! Words, however they are capitalised and accented.

/// Each plain letter, and its forms in the page's languages. `º` and `þ` are what a misjudged code
/// page makes of Romanian's letters.
const LETTERS: [&str; 11] = [
    "aàáâãăạảấầẩẫậắằẳẵặ",
    "cç",
    "dđð",
    "eèéêẹẻẽếềểễệ",
    "iìíîĩỉị",
    "oòóôõơọỏốồổỗộớờởỡợ",
    "sșşº",
    "tțţþ",
    "uùúüũưụủứừửữự",
    "yýỳỵỷỹ",
    "nñ",
];

/// Plain lower-case words and numbers, with one space between them.
#[derive(PartialEq)]
pub(crate) struct Words(String);

impl Words {
    pub(crate) fn of(text: &str) -> Self {
        let plain = |c: char| match c {
            '\u{300}'..='\u{36F}' => None,
            _ if !c.is_alphanumeric() => Some(' '),
            _ if c.is_ascii() => Some(c),
            _ => (LETTERS.iter().find(|it| it.contains(c))).map_or(Some(c), |it| it.chars().next()),
        };
        let letters = String::from_iter(text.to_lowercase().chars().filter_map(plain));
        Self::from_iter(letters.split_whitespace())
    }

    pub(crate) fn each(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.0.split_whitespace()
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it is one of the phrases in `list`, which `|` divides.
    pub(crate) fn is(&self, list: &str) -> bool {
        is_listed(&self.0, list)
    }

    /// Whether it has one of them among its words.
    pub(crate) fn has(&self, list: &str) -> bool {
        let starts = self.0.match_indices(' ').map(|it| it.0 + 1).chain([0]);
        let ends = Vec::from_iter(starts.map(|at| &self.0.as_bytes()[at..]));
        phrases(list).any(|phrase| {
            let is_at = |end: &&[u8]| matches!(end.strip_prefix(phrase), Some([] | [b' ', ..]));
            ends.iter().any(is_at)
        })
    }

    /// Without the single words in `list`.
    pub(crate) fn without(&self, list: &str) -> Self {
        self.each().filter(|&word| !is_listed(word, list)).collect()
    }
}

impl<'a> FromIterator<&'a str> for Words {
    fn from_iter<Each: IntoIterator<Item = &'a str>>(words: Each) -> Self {
        Self(Vec::from_iter(words).join(" "))
    }
}

fn phrases(list: &str) -> impl Iterator<Item = &[u8]> {
    list.as_bytes().split(|&it| it == b'|')
}

fn is_listed(phrase: &str, list: &str) -> bool {
    phrases(list).any(|it| it == phrase.as_bytes())
}

/// Whether this label is that of a row which sums up the others. Some words for that are names too,
/// and are taken so where the row `is_complete`.
pub(crate) fn is_total(label: &str, is_complete: bool) -> bool {
    const TOTALS: &str = "total|totals|subtotal|average|medie|tong cong|trung binh";
    const ALSO_NAMES: &str = "sum|suma|mean|median|media|tong";
    const OF_ALL: &str =
        "class|overall|grand|group|geral|general|generala|da|turma|clasei|ca|lop|diem";
    let words = Words::of(&label[..label.floor_char_boundary(40)]);
    let bare = words.without(OF_ALL);
    bare.is(TOTALS) || bare.is(ALSO_NAMES) && (!is_complete || bare != words)
}
