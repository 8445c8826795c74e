//! `--picture`: saving a drawing as SVG or PNG.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use doska::{Lang, Message, PictureError};
use doska_words::say;
use resvg::tiny_skia;
use resvg::usvg::{self, Font, FontData, FontKey};

use crate::failure::{Failure, warn};
use crate::output::write_file;

/// A PNG has two pixels for each of the SVG's, for print and dense screens, up to these limits.
const PNG_SCALE: f32 = 2.0;
const MAX_PNG_PIXELS: f32 = 16e6;
const MAX_PNG_SIDE: f32 = 32_000.0;

/// The file to draw into. Its extension gives the format.
#[derive(Clone, Debug)]
pub(crate) struct Target {
    path: PathBuf,
    is_png: bool,
}

impl FromStr for Target {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let path = Path::new(name);
        let is =
            |format| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(format));
        if is("svg") || is("png") {
            Ok(Self { path: path.to_owned(), is_png: is("png") })
        } else {
            Err(say!(Lang::En, usage_picture_name))
        }
    }
}

impl Target {
    /// Writes the picture whole or not at all.
    pub(crate) fn save(&self, svg: &str, lang: Lang) -> Result<(), Failure> {
        if !self.is_png {
            return write_file(&self.path, svg.as_bytes(), lang);
        }
        let png = render(svg).map_err(|error| Failure::Failed(say!(lang, png_failed, error)))?;
        write_file(&self.path, &png, lang)
    }

    /// Like [`Self::save`], for the first of the `count` puzzles in a file.
    pub(crate) fn save_first(&self, svg: &str, count: usize, lang: Lang) -> Result<(), Failure> {
        if count > 1 {
            warn(lang, &say!(lang, picture_of_first, count));
        }
        self.save(svg, lang)
    }
}

pub(crate) fn refused(error: &PictureError, lang: Lang) -> Failure {
    Failure::BadInput(error.message(lang))
}

/// With a font of our own, a PNG is the same on every machine, even one that has no fonts.
struct BuiltInFont;

const REGULAR: FontKey = FontKey(0);
const BOLD: FontKey = FontKey(1);

impl usvg::FontResolver for BuiltInFont {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(if font.weight() > 500 { BOLD } else { REGULAR })
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        use dejavu::sans_condensed::{bold, regular};
        Some(FontData::new(if key == BOLD { bold() } else { regular() }, 0))
    }
}

fn render(svg: &str) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let resolvers = usvg::Resolvers { font: &BuiltInFont, ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = PNG_SCALE
        .min((MAX_PNG_PIXELS / (width * height)).sqrt())
        .min(MAX_PNG_SIDE / width.max(height));
    let [columns, rows] = [width, height].map(|side| (side * scale).ceil() as u32);
    let mut pixels = tiny_skia::Pixmap::new(columns, rows).ok_or("the picture is empty")?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn latin_and_cyrillic_letters_leave_ink() {
        let png = |words| {
            let svg = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"
                   font-family="Helvetica, Arial, sans-serif"><text y="15">{words}</text></svg>"#
            );
            render(&svg).unwrap()
        };
        assert_ne!(png("7"), png(""));
        // Missing letters would all be the same box.
        assert_ne!(png("ж"), png("ю"));
    }
}
