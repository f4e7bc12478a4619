-- The words that go with a battle map. A remark is added to the line of a token.
wording {
  ["board.token"] = "{item} {bold}{actor}{/} {actor.colour}{actor.hp}/{actor.maxhp}{/} at {detail}{text}",
  ["spoken.board.token"] = "{actor}, {container} {amount}, {actor.hp} health, at {detail}{text}.",
  ["board.bearing"] = ", {amount} {amount:hex|hexes} {detail}",
  ["board.out_of_sight"] = ", out of sight",
  ["board.in_cover"] = ", in cover",
  ["board.has_turn"] = ", to play with {amount} {amount:point|points}",

  ["board.size"] = "The map runs from A1 in the northwest to {detail} in the southeast.",
  ["board.all_open"] = "The ground is open all around you.",
  ["board.around"] = "Around you:{text}",
  ["board.wall"] = " wall {detail}.",
  ["board.edge"] = " edge {detail}.",
  ["board.rough"] = " rough ground {detail}, {amount} points.",

  ["board.moves"] = "Where you can stand, best first, with the points that it takes:",
  ["board.score"] = "  Score {amount}: {text}",
  ["board.move"] = "{detail}({amount})",
  ["board.move_told"] = "{detail} for {amount}",
  ["board.stay"] = "stay at {detail}",
  ["board.other_moves"] = "  Also: {text}.",
}
