//! Undoes what editors, mail and Windows do to text.

use super::{check_file_size, not_a_fleet};
use crate::Refusal;

/// A file's text, from UTF-8, UTF-16 in either byte order, or Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    check_file_size(bytes.len())?;
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    // Without a byte-order mark, UTF-16 shows by the zero beside most Latin letters.
    let mostly_zero =
        |from| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count() * 4 > bytes.len();
    Ok(match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if mostly_zero(1) => utf16(bytes, u16::from_le_bytes),
        _ if mostly_zero(0) => utf16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.trim_start_matches('\u{feff}').into(),
            Err(_) => bytes.iter().map(|&byte| windows_1252(byte)).collect(),
        },
    })
}

/// Latin-1, but for the row where Windows keeps its quotation marks and dashes.
fn windows_1252(byte: u8) -> char {
    let row = usize::from(byte).checked_sub(0x80);
    row.and_then(|at| "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ".chars().nth(at)).unwrap_or(byte.into())
}

/// One kind of line end and one kind of space, with nothing invisible.
pub(super) fn plain_spaces(text: &str) -> Result<String, Refusal> {
    let is_binary = |c: &char| matches!(c, '\0'..='\u{8}' | '\u{e}'..='\u{19}' | '\u{fffd}');
    if text.chars().filter(is_binary).count() * 20 > text.len() {
        return Err(not_a_fleet("it is not plain text. Use the text export, or a Space Dock file."));
    }
    let plain = |c| match c {
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some(c),
        '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ if c.is_whitespace() || c.is_control() => Some(' '),
        _ => Some(c),
    };
    Ok(without_colours(text)
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .chars()
        .filter_map(plain)
        .collect())
}

/// A terminal's colour codes would read as brackets and numbers.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().unwrap_or_default();
    let is_code = |c: char| c.is_ascii_digit() || c == ';';
    let others = parts.map(|part| part.trim_start_matches(is_code).strip_prefix('m').unwrap_or(part));
    std::iter::once(first).chain(others).collect()
}

/// Straight quotation marks and plain hyphens.
pub(super) fn plain_punctuation(text: &str) -> String {
    let plain = |c| match c {
        '‘' | '’' | 'ʼ' | '´' | '′' => '\'',
        '“' | '”' | '„' => '"',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '×' => 'x',
        _ => c,
    };
    text.chars().map(plain).collect()
}
