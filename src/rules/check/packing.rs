use super::{Checked, Verdict, require};
use crate::content::Content;
use crate::rules::action::{Action, Refusal};
use crate::rules::field::Point;
use crate::rules::items::Packed;
use crate::rules::state::{Prompt, State};

impl State {
    /// The backpack can be opened at the academy, between moves, and at a summon circle.
    pub(in crate::rules) fn can_pack(&self) -> bool {
        matches!(self.prompt, Prompt::Academy | Prompt::Explore | Prompt::Summon(_))
    }

    pub(super) fn check_overflow<'a>(&self, content: &Content, action: Action) -> Verdict<'a> {
        match action {
            Action::Discard { item } => content
                .items
                .find(&item)
                .filter(|&item| self.stash.count(item) > 0)
                .map(Checked::Discard)
                .ok_or(Refusal::NoSuchItem),
            Action::Stow { x, y } => {
                let cell = Point { x, y };
                require(self.backpack.contains(cell) && !self.backpack.is_stowed(cell), Refusal::NoRoom)
                    .map(|()| Checked::Stow(cell))
            }
            _ => Err(Refusal::NotNow),
        }
    }

    pub(super) fn check_packing<'a>(&self, content: &Content, action: Action) -> Verdict<'a> {
        require(self.can_pack(), Refusal::NotNow)?;
        let backpack = &self.backpack;
        match action {
            Action::Pack { item, x, y, turn } => {
                let (item, provenance) = self
                    .spares(content)
                    .find(|&(spare, _)| content.items[spare].id == item)
                    .ok_or(Refusal::NoSuchItem)?;
                let packed = Packed { item, at: Point { x, y }, turn, provenance };
                require(backpack.fits(content, &packed, None), Refusal::NoRoom).map(|()| Checked::Pack(packed))
            }
            Action::Unpack { x, y } => {
                backpack.item_at(content, Point { x, y }).map(Checked::Unpack).ok_or(Refusal::NoSuchItem)
            }
            Action::Shift { from, x, y, turn } => {
                let index = backpack.item_at(content, from).ok_or(Refusal::NoSuchItem)?;
                let moved = Packed { at: Point { x, y }, turn, ..backpack.packed()[index] };
                require(moved != backpack.packed()[index], Refusal::NoChange)?;
                require(backpack.fits(content, &moved, Some(index)), Refusal::NoRoom)
                    .map(|()| Checked::Shift(index, moved))
            }
            _ => {
                let tidy = backpack.tidied(content, self.spares(content));
                require(tidy.packed() != backpack.packed(), Refusal::NoChange).map(|()| Checked::Repack(tidy))
            }
        }
    }
}
