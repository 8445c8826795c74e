//! `--picture` for the knight's commands.

use doska::Lang;
use doska::knight::{self, Board, Scene};

use crate::failure::Failure;
use crate::picture::{self, Target};

#[derive(clap::Args)]
pub(super) struct PictureArgs {
    #[arg(long, value_name = "OUT.svg|OUT.png")]
    picture: Option<Target>,
}

impl PictureArgs {
    /// Refuses a board that is too large to draw, before any time is spent on solving it.
    pub(super) fn admit(&self, board: &Board, lang: Lang) -> Result<(), Failure> {
        match self.picture {
            Some(_) => svg(board, Scene::Board, false, lang).map(drop),
            None => Ok(()),
        }
    }

    /// Saves the picture, if one was asked for.
    pub(super) fn save(
        &self,
        board: &Board,
        scene: Scene,
        closed: bool,
        lang: Lang,
    ) -> Result<(), Failure> {
        match &self.picture {
            Some(target) => target.save(&svg(board, scene, closed, lang)?, lang),
            None => Ok(()),
        }
    }
}

fn svg(board: &Board, scene: Scene, closed: bool, lang: Lang) -> Result<String, Failure> {
    knight::svg(board, scene, closed, lang).map_err(|error| picture::refused(&error, lang))
}
