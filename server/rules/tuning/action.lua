-- The numbers behind carrying, hiding, company, monsters' travels and training.
tuning {
  carry = { weight = 100, weight_per_str = 10, items = 200 },
  hide = { same_roll_seconds = 60 },
  company = { members = 12, pets = 2 },
  wander = { min_seconds = 15, max_seconds = 45 },
  hunt = { step_rounds = 2, rooms = 6 },
  lesson = { points = 5 },
}
