//! What a column's heading says of its cells, in any of the page's languages.

use super::field::Field;
use super::words::Words;
use crate::number::is_digits;

const ANSWER: &str = "answer|answers|guess|guesses|response|estimate|prediction|result|output|\
    chance|probability|winner|resposta|respostas|palpite|estimativa|resultado|probabilidade|\
    raspuns|raspunsul|raspunsuri|rezultat|estimare|probabilitate|dap an|tra loi|ket qua|du doan";
/// These head answers when a number follows them.
const NUMBERED: &str = "q|question|p|pergunta|questao|intrebare|intrebarea|cau|cau hoi";
const NAME: &str = "student|name|names|surname|firstname|lastname|pupil|who|aluno|aluna|nome|sobrenome|\
    estudante|elev|elevul|nume|numele|prenume|ten|ho|hoc sinh";
const LOGIN: &str = "email|e mail|username|user name|user|login|usuario|utilizator|dang nhap";
const NUMBER: &str = "id|number|no|nr|matricula|numero|stt";
const SHEET: &str =
    "sheet|variant|version|worksheet|folha|variante|fisa|varianta|foaia|phieu|de|ma de";
const KEY: &str = "right answer|correct answer|model answer|answer key";
/// A key, a score, feedback, a time or the like, and so never a student's answer.
const ASIDE: &str = "right|correct|incorrect|expected|true|key|model|solution|score|points|grade|mark|\
    marks|total|feedback|remark|comment|comments|time|timestamp|date|started|completed|submitted|\
    duration|attempt|section|class|group|status|state|\
    certa|correta|gabarito|nota|pontos|pontuacao|correcao|observacao|comentarios|data|hora|tempo|turma|\
    corect|corecta|barem|scor|puncte|punctaj|verdict|observatie|ora|timp|clasa|\
    dung|diem|cham|nhan xet|phan hoi|thoi gian|ngay|lop";
/// These ask about the answer, and not for it.
const ABOUT: &str = "explain|explanation|why|working|reasoning|sure|confident|confidence|explique|\
    justifique|por que|explica|de ce|giai thich|tai sao";
/// A heading with more words than this is a question, even without a question mark.
const LONGEST_LABEL: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Heading {
    Answer,
    /// The words of a question, as a form heads its answers.
    Question,
    Name,
    /// An email address or a user name.
    Login,
    /// A student's number, or a row's.
    Number,
    Field(Field),
    Sheet,
    Aside,
    Unknown,
}

impl Heading {
    pub(super) fn of(text: &str) -> Self {
        let text = &text[..text.floor_char_boundary(400)];
        let words = Words::of(text);
        let (length, is_asked) = (words.each().count(), text.contains('?'));
        if let Some(field) = Field::named(text) {
            Self::Field(field)
        } else if words.has(ABOUT) || words.has(KEY) && !is_asked {
            Self::Aside
        } else if length > LONGEST_LABEL || is_asked && length > 2 {
            Self::of_sentence(&words)
        } else if words.without(NUMBER).without("your|so|da").is(SHEET) {
            Self::Sheet
        } else if words.has(LOGIN) {
            Self::Login
        } else if words.has(ASIDE) || is_out_of_points(text) {
            Self::Aside
        } else if words.has(ANSWER) || Self::question_number(text).is_some() {
            Self::Answer
        } else if words.has(NUMBER) || text == "#" {
            Self::Number
        } else if words.has(NAME) {
            Self::Name
        } else {
            Self::Unknown
        }
    }

    /// A form may ask for a name or a sheet's number in a whole sentence too.
    fn of_sentence(words: &Words) -> Self {
        if words.has(ANSWER) {
            Self::Question
        } else if words.has("name|nome|numele|ten") && !words.has("coins|tosses|moves|steps|times")
        {
            Self::Name
        } else if words.has("sheet|variant|worksheet|folha|variante|varianta|phieu") {
            Self::Sheet
        } else {
            Self::Question
        }
    }

    /// The 2 of `q2`, `Question 2` or `Response 2`.
    pub(super) fn question_number(text: &str) -> Option<usize> {
        let words = Words::of(text);
        let label = words
            .as_str()
            .trim_end_matches(|it: char| it.is_ascii_digit());
        let number = words.as_str()[label.len()..].parse().ok()?;
        let label = Words::of(label);
        (label.is(NUMBERED) || label.is(ANSWER)).then_some(number)
    }
}

/// `Q. 1 /10.00`, or Canvas's bare `1.0`: the points that a question is worth.
fn is_out_of_points(text: &str) -> bool {
    let points = text.rsplit('/').next().unwrap_or_default().trim();
    let parts = points.split_once(['.', ',']);
    parts.is_some_and(|(units, decimals)| {
        !units.is_empty() && is_digits(units) && is_digits(decimals)
    })
}
