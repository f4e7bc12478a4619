-- A controller written in Lua: the first to be wounded loses, and nobody dies.

local function yield_if_wounded(fight)
  for _, fighter in ipairs(fight:combatants()) do
    if fighter.damage_taken > 0 then fighter:yield(fighter:foes()[1]) end
  end
end

controller "first_blood" {
  evaluateCombatStart = function(fight)
    fight:tell("The duel is to first blood.")
    return true
  end,

  nextRound = function(fight)
    for fighter in fight:turns() do
      local foe = fighter:beginTurn()
      if foe then fighter:attack(foe) end
      yield_if_wounded(fight)
    end
  end,

  evaluateCombatEnd = function(fight)
    return #fight:combatants() < 2
  end,

  spares = function() return true end,
}
