# Paints the creatures' pictures in this folder: ruby -Ilib examples/art/creatures.rb
require_relative 'painter'

STEEL = [150, 162, 190].freeze
IRON = [72, 78, 104].freeze
GOLD = [245, 185, 70].freeze
CRIMSON = [205, 48, 58].freeze
JADE = [40, 170, 130].freeze
IVORY = [245, 235, 205].freeze
EMBER = [255, 140, 40].freeze
PLUM = [200, 72, 120].freeze
OCHRE = [226, 160, 60].freeze
UMBER = [84, 58, 50].freeze

Painter.paint('tentacle', 340, 56) do
  part PLUM, limb([-20, -3, 24], [150, -2, 14], [335, 0, 3]), bevel: 18, gloss: 0.35
  x = 8
  while x < 320
    radius = 7.5 - (x / 56.0)
    y = 17 - (x / 21.0)
    wash [120, 30, 90], disc(x + 6, -y * (0.4 + (0.3 * Math.sin(x))), radius * 0.5), blur: 2, opacity: 0.5
    part [255, 205, 190], disc(x, y, radius), bevel: 3, outline: 0.6
    wash [170, 70, 100], disc(x, y + 0.5, radius * 0.42)
    x += (radius * 2) + 2
  end
end

Painter.paint('light', 64, 64) do
  [[15, 32, 0.3], [8, 14, 0.6], [4, 3, 1]].each do |radius, blur, opacity|
    wash [200, 255, 225], disc(32, 0, radius), blur:, opacity:
  end
end

# A follower's links point from its head to its tail, so the dragon faces left.
Painter.paint('dragon_head', 112, 84) do
  [[96, 8], [90, 22], [78, 34]].each { |x, y| part EMBER, pair(limb([52, y / 3, 11], [x, y, 1])), gloss: 0.1 }
  part GOLD, pair(limb([14, 8, 2], [12, 22, 1.8], [22, 33, 1.6], [44, 39, 1.2])), bevel: 1, outline: 0.3
  part JADE, limb([15, 0, 11], [32, 0, 11], [52, 0, 20], [62, 0, 18]), bevel: 13
  part JADE, pair(disc(12, 6, 5.5)), bevel: 4
  wash [10, 40, 35], pair(disc(11, 6, 2))
  part [255, 240, 90], pair(limb([39, 10, 2.5], [48, 13, 5.5])), bevel: 2
  wash [60, 10, 10], pair(limb([45, 10, 1.2], [46, 15, 1.2]))
  part JADE, pair(limb([36, 6, 2], [52, 8, 4], [58, 15, 2])), bevel: 3
  part IVORY, pair(limb([80, 15, 3], [90, 28, 1])), bevel: 3
  part IVORY, pair(limb([62, 9, 5], [80, 15, 3.5], [106, 14, 1])), bevel: 4
  [26, 34, 60].each { |x| part GOLD, limb([x, 0, 3], [x + 7, 0, 1]), bevel: 2, outline: 0.7 }
end

Painter.paint('dragon_body', 44, 52) do
  part EMBER, pair(polygon([10, 12], [34, 24], [26, 10])), bevel: 3, gloss: 0.1
  part JADE, limb([17, 0, 16], [27, 0, 15]), bevel: 14, gloss: 0.3
  part [70, 200, 150], pair(limb([20, 8, 4.5], [33, 8, 3])), bevel: 4, outline: 0.6, gloss: 0.3
  part GOLD, limb([22, 0, 4.5], [41, 0, 1]), bevel: 3, outline: 0.8
end

Painter.paint('dragon_tail', 72, 52) do
  [[52, 21], [64, 11], [70, 0]].each do |x, y|
    part EMBER, pair(limb([8, 0, 3], [x * 0.55, y * 0.5, 6], [x, y, 1]))
  end
  part GOLD, limb([8, 0, 6], [42, 0, 1]), bevel: 4
end

Painter.paint('dragon_leg', 60, 36) do
  [[52, 13], [58, 0]].each do |x, y|
    part IVORY, pair(limb([38, 0, 4], [x - 7, y * 0.8, 3], [x, y, 0.8])), bevel: 2
  end
  part JADE, limb([9, 0, 8], [26, 0, 5], [39, 0, 6.5])
end

Painter.paint('boss_hull', 168, 168) do
  spike = polygon([128, -13], [164, 0], [128, 13])
  plate = polygon([118, -13], [136, -22], [146, -10], [146, 10], [136, 22], [118, 13], round: 2)
  30.step(330, 60) { |angle| part GOLD, turned(angle, spike), bevel: 7 }
  part IRON, disc(84, 0, 56), bevel: 12
  0.step(300, 60) do |angle|
    part CRIMSON, turned(angle, plate)
    wash [255, 230, 150], turned(angle, limb([134, -6, 1.5], [134, 6, 1.5]))
  end
  part STEEL, disc(84, 0, 36), bevel: 8
  part [24, 14, 30], disc(84, 0, 28), gloss: 0
end

Painter.paint('boss_eye', 44, 44) do
  part EMBER, disc(22, 0, 20), bevel: 18, gloss: 0
  wash [255, 245, 170], disc(22, 0, 11), blur: 12
  wash [50, 8, 16], limb([22, -12, 1], [22, 0, 4], [22, 12, 1])
  wash [255, 255, 255], disc(14, -9, 3), blur: 2, opacity: 0.9
end

Painter.paint('boss_link', 40, 36) do
  part IRON, limb([11, 0, 10], [30, 0, 8]), bevel: 8
  part GOLD, pair(polygon([14, 9], [12, 16], [24, 9], round: 0.6)), bevel: 2
  part STEEL, polygon([12, -10], [27, -9], [33, 0], [27, 9], [12, 10], [15, 0], round: 2), bevel: 6
  part EMBER, disc(23, 0, 4), bevel: 2, outline: 0.8
end

Painter.paint('boss_claw', 72, 56) do
  part IVORY, pair(limb([20, 8, 6], [36, 20, 5.5], [54, 18, 3.5], [69, 7, 0.8])), bevel: 4
  part STEEL, limb([24, 0, 6], [42, 0, 4])
  part CRIMSON, disc(17, 0, 15), bevel: 11
  part GOLD, disc(17, 0, 6), bevel: 3
end

Painter.paint('walker_cabin', 132, 96) do
  part IRON, limb([80, 16, 5], [126, 16, 4]), bevel: 4
  part IRON, limb([12, -10, 9], [12, 10, 9]), bevel: 7
  part IRON, limb([46, 26, 14], [66, 26, 14]), bevel: 8
  part OCHRE, polygon([22, -22], [74, -28], [104, -4], [98, 16], [28, 20], round: 5), bevel: 11
  part [110, 220, 245], polygon([66, -20], [74, -21], [96, -3], [66, -3], round: 2), bevel: 7, gloss: 0.9
  [30, 38, 46].each { |x| wash UMBER, limb([x, -12, 1.5], [x + 1, 2, 1.5]) }
end

Painter.paint('walker_thigh', 92, 36) do
  part OCHRE, limb([17, 0, 16], [79, 0, 9]), bevel: 8
  wash UMBER, limb([38, 0, 1.5], [62, 0, 1.2])
  part IRON, disc(17, 0, 9), bevel: 4
end

Painter.paint('walker_shin', 90, 28) do
  part STEEL, limb([14, 0, 4.5], [82, 0, 4]), bevel: 4
  part IRON, limb([14, 0, 9], [50, 0, 6.5])
  part STEEL, disc(13, 0, 11)
  part IRON, disc(13, 0, 4), bevel: 2
end

Painter.paint('walker_foot', 56, 28) do
  part OCHRE, polygon([10, 10], [18, 0], [36, 0], [53, 10], round: 2), bevel: 4
  part IRON, disc(28, 0, 7), bevel: 4
end

Painter.paint('spider_head', 64, 44) do
  part CRIMSON, pair(limb([46, 5, 4.5], [56, 6, 3], [61, 2, 1])), bevel: 3
  part UMBER, limb([22, 0, 19], [38, 0, 13]), bevel: 16, gloss: 0.3
  wash OCHRE, limb([12, 0, 2], [24, 0, 4], [34, 0, 1]), blur: 2
  [[45, 4, 3.6], [40, 9, 2.6]].each { |eye| part [150, 255, 190], pair(disc(*eye)), bevel: 2, outline: 0.6 }
end

Painter.paint('spider_belly', 76, 60) do
  part UMBER, limb([26, 0, 24], [42, 0, 27], [64, 0, 9]), bevel: 24, gloss: 0.3
  [[18, 11], [31, 16], [44, 14], [56, 8]].each do |x, y|
    wash OCHRE, pair(limb([x, 0, 3], [x + 8, y, 1])), blur: 1.5
  end
end

Painter.paint('ring', 18, 18) { part STEEL, disc(9, 0, 8) }

Painter.paint('basket', 56, 52) do
  part IRON, pair(limb([3, 0, 2], [28, 21, 1.6])), bevel: 1, outline: 0.4
  wash EMBER, limb([36, -11, 7], [41, 0, 9], [36, 11, 7]), blur: 5
  [7, 21].each do |y|
    part IRON, pair(limb([28, y, 2], [42, y * 0.85, 2], [52, y * 0.3, 2])), bevel: 2, outline: 0.5
  end
  part IRON, limb([29, -22, 3], [29, 22, 3]), bevel: 3
end
