//! Which character stands for what.

use super::ReadOptions;
use crate::text::chars::{fold, is_bracket, is_delimiter, is_quote};
use crate::text::letters::EMPTY;
use crate::text::{Excerpt, Fault, fault};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Free,
    Wall,
    Start,
}

pub(super) struct Symbols {
    /// In the order of preference: the characters named, then the usual ones.
    roles: Vec<(char, Role)>,
    ascii: [Option<Role>; 128],
}

impl Symbols {
    pub(super) fn new(options: &ReadOptions) -> Result<Self, Fault> {
        let choices = [
            (Role::Free, &options.free, "."),
            (Role::Wall, &options.wall, "X#*"),
            (Role::Start, &options.knight, "K♞♘"),
        ];
        let mut roles: Vec<(char, Role)> = Vec::new();
        for (role, named, _) in choices {
            let named = named.as_deref().map(|named| if named.is_empty() { " " } else { named });
            for c in named.unwrap_or_default().chars() {
                let shown = || Excerpt::new(&c.to_string());
                if is_delimiter(c) || is_quote(c) || is_bracket(c) {
                    return Err(fault!(Conflict, reserved_symbol, found = shown()));
                }
                match roles.iter().find(|&&(known, _)| known == c) {
                    Some(&(_, other)) if other != role => {
                        return Err(fault!(Conflict, two_roles, found = shown()));
                    }
                    Some(_) => {}
                    None => roles.push((c, role)),
                }
            }
        }
        for (role, _, usual) in choices.into_iter().filter(|(_, named, _)| named.is_none()) {
            let is_taken = |c| roles.iter().any(|&(named, _)| fold(named) == c);
            let left: Vec<char> = usual.chars().filter(|&c| !is_taken(c)).collect();
            roles.extend(left.into_iter().map(|c| (c, role)));
        }
        let ascii = std::array::from_fn(|code| look_up(&roles, char::from(code as u8)));
        Ok(Self { roles, ascii })
    }

    pub(super) fn role(&self, c: char) -> Option<Role> {
        self.ascii.get(c as usize).copied().unwrap_or_else(|| look_up(&self.roles, c))
    }

    pub(super) fn has(&self, c: char) -> bool {
        self.role(c).is_some()
    }

    /// Whether spaces and empty cells are squares.
    pub(super) fn has_empty(&self) -> bool {
        self.has(EMPTY)
    }

    pub(super) fn is_empty_a_wall(&self) -> bool {
        self.role(EMPTY) == Some(Role::Wall)
    }
}

/// The role of the very character, or else of one that looks like it.
fn look_up(roles: &[(char, Role)], c: char) -> Option<Role> {
    let exact = roles.iter().find(|&&(known, _)| known == c);
    exact
        .or_else(|| roles.iter().find(|&&(known, _)| fold(known) == fold(c)))
        .map(|&(_, role)| role)
}
