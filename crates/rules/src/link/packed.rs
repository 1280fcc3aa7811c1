//! Text squeezed into one link parameter: deflated, with a checksum, in URL-safe base 64.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

use crate::Refusal;

/// Stops a small link from unpacking without end.
pub(crate) const MAX_UNPACKED_BYTES: usize = 2_000_000;

pub fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9))
}

pub(crate) fn unpack(packed: &str) -> Result<String, Refusal> {
    URL_SAFE_NO_PAD
        .decode(packed)
        .ok()
        .and_then(|bytes| decompress_to_vec_zlib_with_limit(&bytes, MAX_UNPACKED_BYTES).ok())
        .and_then(|bytes| String::from_utf8(bytes).ok())
        .ok_or_else(|| {
            Refusal::new(
                "link",
                "The link was cut off or changed on its way. Ask for it again, or scan its code.",
            )
        })
}
