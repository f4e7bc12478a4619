-- The hex controller.
wording {
  ["hex.turn"] = "{bold}It is {actor's} turn.{/}",
  ["hex.your_orders"] = "{bold}{amount} {amount:point|points}{/}, {total} {total:second|seconds}: "
    .. "move HEX, attack [NUMBER], moves or end.",
  ["hex.time_is_up"] = "Your time is up. You fight on by instinct, with short turns, until you give an order.",
  ["hex.moves"] = "{actor} {actor:move|moves} to {detail}.",
  ["hex.flanks"] = "{yellow}{actor} {actor:flank|flanks} {target}!{/}",
  ["hex.key"] = "{dim}Lines are walls, #### is solid and ~2 costs 2 points. (1) is blue, [2] is red and @ is you. "
    .. "Columns B, D, F and so on lie half a row lower.{/}",
  ["spoken.hex.key"] = "",

  ["hex.not_fighting"] = "You take your place on the map when a fight begins. Attack someone, or see `help hex`.",
  ["hex.not_your_turn"] = "It is not your turn.",
  ["hex.no_room"] = "There is no room for you on the map yet.",
  ["hex.move_where"] = "Move where? Name a hex, such as C4, or a side: n, ne, se, s, sw or nw.",
  ["hex.off_the_map"] = "That is off the map.",
  ["hex.wall"] = "There is a wall to the {detail}.",
  ["hex.impassable"] = "{detail} is impassable.",
  ["hex.occupied"] = "{detail} is occupied.",
  ["hex.already_there"] = "You are at {detail} already.",
  ["hex.lame"] = "You cannot move in this state.",
  ["hex.too_far"] = "You cannot reach {detail} with {amount} {amount:point|points}. `moves` shows where you can go.",
  ["hex.out_of_reach"] = "{target} is out of your reach for now.",
  ["hex.no_points"] = "You have no points left to attack with.",
}
