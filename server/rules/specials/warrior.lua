-- Bash sets up cleave and whirlwind; brace covers the opening that they leave.
special "bash" {
  help = "A weak blow that leaves its target staggered. With a shield it also stuns for a turn, "
    .. "unless the target is huge. Follow it with cleave.",
  fatigue = 14, cooldown = 5,
  perform = function(user, target)
    user:act("special.bash", target)
    if not user:strike(target, { verb = "bash", extra_damage_percent = -50 }) then return end
    if not user:isFoe(target) then return end
    target:addEffect("staggered", 2, user)
    local held = user:equipment("off_hand")
    if held and held.armour > 0 and target.size ~= "huge" then
      target:addEffect("stunned", 1, user)
    end
  end,
}

special "cleave" {
  help = "A blow for double damage that leaves you exposed. It is easier to defend against than "
    .. "a plain one, unless the target is staggered.",
  fatigue = 14, cooldown = 2,
  perform = function(user, target)
    local attack = target:hasEffect("staggered") and 0 or -3
    user:act("special.cleave", target)
    user:strike(target, { verb = "cleave", attack = attack, extra_damage_percent = 100 })
    user:addEffect("exposed", 1, user)
  end,
}

-- The chosen target, and then other foes, up to `most` in all.
local function foesFrom(user, target, most)
  local foes = { target }
  for _, foe in ipairs(user:foes()) do
    if foe ~= target and #foes < most then foes[#foes + 1] = foe end
  end
  return foes
end

-- A free attack may end the fight, or a foe, in the middle of a sweep.
local function sweep(user, foes, how)
  for _, foe in ipairs(foes) do
    if user:isFoe(foe) then user:strike(foe, how) end
  end
end

special "roundswing" {
  help = "One lighter swing at each of up to three foes.",
  level = 2, fatigue = 8, cooldown = 1,
  perform = function(user, target)
    user:act("special.roundswing", target)
    sweep(user, foesFrom(user, target, 3), { extra_damage_percent = -20 })
  end,
}

special "brace" {
  help = "Gives up a turn to shake off being exposed or staggered, and to be braced for 4 rounds.",
  aim = "self", level = 3, fatigue = 4, cooldown = 8,
  perform = function(user)
    user:act("special.brace")
    user:removeEffect("exposed")
    user:removeEffect("staggered")
    user:addEffect("braced", 4, user)
  end,
}

special "whirlwind" {
  help = "Two wild swings at each of up to six foes. It is very tiring and leaves you exposed, "
    .. "unless you are braced.",
  level = 5, fatigue = 30, cooldown = 6,
  perform = function(user, target)
    local foes = foesFrom(user, target, 6)
    user:act("special.whirlwind", target)
    sweep(user, foes, { attack = -2 })
    sweep(user, foes, { attack = -2 })
    if not user:hasEffect("braced") then user:addEffect("exposed", 2, user) end
  end,
}
