return {
  score = "Hoops: {hoops}    Best: {best}",
  steer = "{@turn} and {@-turn} turn; {@pitch} climbs and {@-pitch} dives",
  crashed = "Crumpled! {@throw} throws another",
  ["action.turn"] = "Turn",
  ["action.pitch"] = "Climb",
  ["action.throw"] = "Throw again",
}
