-- Feint sets up stab; scissor opens the wound that envenom needs.
special "stab" {
  help = "One thrust that ignores armour. It does double damage to someone who is distracted, or "
    .. "who has not seen it coming, so it is the way to open from hiding.",
  fatigue = 12,
  perform = function(user, target)
    local offGuard = target:unawareOf(user) or target:hasEffect("distracted")
    user:act("special.stab", target)
    user:strike(target, {
      verb = "stab", ignores_armour = true, critical_percent = 5,
      extra_damage_percent = offGuard and 100 or 20,
    })
  end,
}

special "feint" {
  help = "A light, quick cut. Hit or miss, its target is distracted for 2 rounds. Follow it with "
    .. "stab.",
  fatigue = 6, cooldown = 4,
  perform = function(user, target)
    user:act("special.feint", target)
    user:strike(target, { verb = "nick", attack = 2, extra_damage_percent = -30 })
    if user:isFoe(target) then target:addEffect("distracted", 2, user) end
  end,
}

special "scissor" {
  help = "Closes two weapons on the target, with less of the off hand's clumsiness. If both land, "
    .. "the target bleeds. Follow it with envenom.",
  level = 2, fatigue = 14, cooldown = 2,
  perform = function(user, target)
    local left, right = user:equipment("off_hand"), user:equipment("main_hand")
    if not (left and left.weapon and right and right.weapon) or user:hasEffect("disarmed") then
      user:notify("special.scissor.one_weapon")
      return false
    end
    user:act("special.scissor", target)
    local first = user:strike(target, { to_hit = 10, attack = 2 })
    local second = user:isFoe(target)
      and user:strike(target, { off_hand = true, to_hit = 25, attack = 2 })
    if first and second and user:isFoe(target) then target:addEffect("bleeding", 4, user) end
  end,
}

special "envenom" {
  help = "One cut that poisons for 3 rounds, or for 6 if the target is bleeding.",
  level = 3, fatigue = 8, cooldown = 5,
  perform = function(user, target)
    local rounds = target:hasEffect("bleeding") and 6 or 3
    user:act("special.envenom", target)
    if user:strike(target, { attack = 2 }) and user:isFoe(target) then
      target:addEffect("poisoned", rounds, user)
    end
  end,
}

special "hamstring" {
  help = "One cut that lames for 4 rounds: the target defends worse, and can neither close in nor "
    .. "back away.",
  level = 4, fatigue = 8, cooldown = 4,
  perform = function(user, target)
    user:act("special.hamstring", target)
    if user:strike(target, { attack = 2 }) and user:isFoe(target) then
      target:addEffect("lame", 4, user)
    end
  end,
}
