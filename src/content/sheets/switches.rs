//! Every corrected rule and every later check. Each is off unless its row says `yes`, and is read in one place.

settings! {
    Switches in "switches", rules: true, may_be_empty: true {
        wards_stop_finishers: bool = "no",
        bosses_must_rank_as_bosses: bool = "no",
        auras_end_with_their_bearer: bool = "no",
        looted_rooms_give_no_chests: bool = "no",
        taken_fortresses_stay_empty: bool = "no",
    }
}
