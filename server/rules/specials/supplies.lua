-- What using an item does. An item names one of these as its `use`.
special "healing_potion" {
  help = "Restores 2d6 health and a fifth of the maximum.",
  aim = "ally",
  perform = function(user, target)
    if target.hp >= target.maxhp then
      user:notify("special.unhurt", target)
      return false
    end
    user:act("special.healing_potion", target)
    target:heal(math.random(6) + math.random(6) + target.maxhp // 5, user)
  end,
}

special "antidote" {
  help = "Ends poisoning.",
  aim = "ally",
  perform = function(user, target)
    if not target:hasEffect("poisoned") then
      user:notify("special.antidote.needless", target)
      return false
    end
    user:act("special.antidote", target)
    target:removeEffect("poisoned")
  end,
}

special "bandage" {
  help = "Stops bleeding, and restores 1d3 health a round for 4 rounds.",
  aim = "ally",
  perform = function(user, target)
    if target.hp >= target.maxhp and not target:hasEffect("bleeding") then
      user:notify("special.unhurt", target)
      return false
    end
    user:act("special.bandage", target)
    target:removeEffect("bleeding")
    target:addEffect("mending", 4, user)
  end,
}

special "firebomb" {
  help = "Thrown for 2d6, and hard to dodge. It sets its target burning for 3 rounds.",
  perform = function(user, target)
    user:act("special.firebomb", target)
    if user:strike(target, { verb = "scorch", spell = "2d6", attack = 6 })
      and user:isFoe(target) then
      target:addEffect("burning", 3, user)
    end
  end,
}
