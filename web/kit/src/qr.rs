//! QR codes.

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

/// The light margin that scanners need, in modules.
const MARGIN: i32 = 4;

/// The code as a picture. It is `None` if the text is more than a code can hold.
pub fn qr_code(content: &str, label: &str) -> Option<Html> {
    // Low correction keeps the modules large, and the encoder raises it where that costs no room.
    let code = QrCode::encode_text(content, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String = modules
        .filter(|(x, y)| code.get_module(*x, *y))
        .map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN))
        .collect();
    let size = code.size() + 2 * MARGIN;
    Some(html! {
        <svg class="qr" role="img" aria-label={label.to_owned()} viewBox={format!("0 0 {size} {size}")}
            shape-rendering="crispEdges">
            <rect width="100%" height="100%" fill="#fff" />
            <path d={path} fill="#000" />
        </svg>
    })
}
