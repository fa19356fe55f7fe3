from tests.support import profile_of, sample_of


def odds(**inputs):
    return profile_of("odds", **inputs)


def deal(hole, board, target="straight", **inputs):
    return odds(cards_hole=hole, cards_board=board, cards_target=target, **inputs)


SCENARIOS = {
    "the example": odds(),
    "a straight flush draw, all in": deal(
        "9H,8h",
        "7h 6h 2c",
        "flush",
        outs_pot=340,
        outs_call=135,
        outs_all_in="Yes",
        betting_pot=230,
        betting_bet=85,
        betting_fold_chance="43%",
        betting_chances=[40, 12, 0, None, 7, 3, 200],
        betting_folds=[0, 12, 0, 2, None, 4, 61],
    ),
    "two pair on the turn": deal(
        "10s 4d", "Th 4c 9d Ks", "full house", outs_pot=70, outs_call=70, outs_all_in="Yes"
    ),
    "a set, with nothing to call": deal(
        "7d7c", "7hKs2c", "pair", outs_pot=0, outs_call=0, betting_pot=0, betting_bet=0
    ),
    "a wheel draw in one suit": deal("As 2s", "3s 4s 4d Kd", "straight flush", betting_pot=0),
    "a straight on the board": deal("2c 3d", "6h 7s 8d 9c", outs_pot=3, outs_call=0.5),
    "trips on the board": deal("Qd Jd", "5h 5s 5d 9c", "three of a kind"),
    "a paired board": deal("Kd 2c", "4h 4s Kc", "full house"),
    "top pair": deal("Ah Kd", "Kc 7s 2d", "two pair", betting_chances=[4], betting_folds=[5]),
    "overcards and a straight draw": deal("Kd Qc", "Jh Ts 2c", "pair"),
    "a made straight flush": deal("5c 6c", "7c 8c 9c", outs_pot=0.25, outs_call=0.5),
    "a small deck, breaking even": deal(
        "", "", outs_count=3, outs_unseen=15, outs_to_come=4, outs_pot=0.4, outs_call=0.1
    ),
    "a big deck": odds(outs_count=31, outs_unseen=400, outs_to_come=10, outs_all_in="Yes"),
    "a draw that cannot miss": odds(
        outs_count=4, outs_unseen=6, outs_to_come=5, outs_call=0, outs_all_in="Yes"
    ),
    "too many outs": odds(outs_count=48, cards_hole="Ah Qh"),
    "too many cards to come": odds(outs_count=2, outs_unseen=3, outs_to_come=4, cards_hole="2s2d"),
    "no cards and no count": deal("", ""),
    "an unknown card": deal("Ah Kx", "Qh 7h 2c 3d", outs_count=4),
    "all typed but the call": sample_of(
        "odds", betting_bet=5, betting_pot=9, betting_fold_chance="40%", outs_pot=30
    ),
    "a bet and a pot in small change": odds(
        betting_bet=0.5, betting_pot=0.75, outs_pot=0.5, outs_call=0.75, icm_prizes=[0.6, 0.4]
    ),
    "a call into no pot": odds(outs_pot=0, outs_call=5),
    "one stack": odds(icm_stacks=[900]),
    "a repeated card, and half a hand": deal("Ah", "Qh Qh 2c"),
    "no board": deal("Ah Kh", ""),
    "one card": deal("Ah", "Qh 7h 2c"),
    "a river": deal("Ah Kh", "Qh 7h 2c 3d 4d"),
    "half a flop": deal("Ah Kh", "Qh 7h"),
}
