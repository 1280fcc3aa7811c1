//! The text of a file, however an editor saved it.

/// Reads UTF-8, UTF-16 in either byte order, or Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    // Without a byte-order mark, UTF-16 shows by the zero beside most Latin letters.
    let mostly_zero =
        |from| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count() * 4 > bytes.len();
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if mostly_zero(1) => utf16(bytes, u16::from_le_bytes),
        _ if mostly_zero(0) => utf16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.trim_start_matches('\u{feff}').into(),
            Err(_) => bytes.iter().map(|&byte| windows_1252(byte)).collect(),
        },
    }
}

/// Latin-1, but for the row where Windows keeps its quotation marks and dashes.
fn windows_1252(byte: u8) -> char {
    let row = usize::from(byte).checked_sub(0x80);
    row.and_then(|at| "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ".chars().nth(at)).unwrap_or(byte.into())
}
