-- Spells work at any distance in the room. Frost sets up lightning, and fire undoes frost.
special "firebolt" {
  help = "A spell for 1d8 that sets its target burning, unless it is chilled: then it thaws.",
  fatigue = 18, cooldown = 1,
  ranged = true,
  perform = function(user, target)
    user:act("special.firebolt", target)
    if not user:strike(target, { verb = "scorch", spell = "1d8" }) then return end
    if user:isFoe(target) and not target:removeEffect("chilled") then
      target:addEffect("burning", 2, user)
    end
  end,
}

special "frost" {
  help = "A spell for 1d4 that leaves its target chilled for 3 rounds: it attacks worse, and can "
    .. "neither close in nor back away. Follow it with lightning.",
  fatigue = 12, cooldown = 3,
  ranged = true,
  perform = function(user, target)
    user:act("special.frost", target)
    if user:strike(target, { verb = "freeze", spell = "1d4", attack = 2 })
      and user:isFoe(target) then
      target:removeEffect("burning")
      target:addEffect("chilled", 3, user)
    end
  end,
}

special "lightning" {
  help = "A spell for 2d6 that ignores armour, and does half as much again to a chilled target.",
  level = 3, fatigue = 30, cooldown = 4,
  ranged = true,
  perform = function(user, target)
    user:act("special.lightning", target)
    user:strike(target, {
      verb = "blast", spell = "2d6", ignores_armour = true,
      extra_damage_percent = target:hasEffect("chilled") and 50 or 0,
    })
  end,
}

special "cure" {
  help = "Heals 1d6 health, plus your level and your WIS modifier, and stops bleeding. It "
    .. "heals half as much again to someone who is blessed.",
  aim = "ally", fatigue = 25, cooldown = 4,
  perform = function(user, target)
    if target.hp >= target.maxhp and not target:hasEffect("bleeding") then
      user:notify("special.unhurt", target)
      return false
    end
    local amount = math.max(1, math.random(6) + user.level + user:modifier("wis"))
    user:act("special.cure", target)
    target:removeEffect("bleeding")
    target:heal(target:hasEffect("blessed") and amount * 3 // 2 or amount, user)
  end,
}

special "bless" {
  help = "For 8 rounds its target hits, attacks and defends better. Cast it before a fight.",
  aim = "ally", level = 2, fatigue = 25, cooldown = 12,
  perform = function(user, target)
    user:act("special.bless", target)
    target:addEffect("blessed", 8, user)
  end,
}

special "calm" {
  help = "Halts its target's fighting, and ends the grudges on both sides. Nobody gains exp. The "
    .. "chance is 70%, and 10% more or less for each level between you, from 5% to 95%.",
  level = 4, fatigue = 30, cooldown = 10,
  ranged = true,
  perform = function(user, target)
    local chance = math.max(5, math.min(95, 70 + 10 * (user.level - target.level)))
    user:act("special.calm", target)
    if math.random(100) <= chance then
      target:halt(user)
    else
      user:act("special.calm.resisted", target)
    end
  end,
}
