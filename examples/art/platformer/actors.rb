# Paints the fox, with a sheet file as Aseprite writes them, and the walking lantern.
require 'json'
require_relative 'common'

SIZE = 64
RED = '#e8383a'.freeze

def limb(x, y, angle, length, paw)
  moved("translate(#{x} #{y}) rotate(#{angle})", line("M0 0V#{length}", DARK, 7),
        line("M0 0V#{length}", '#fff2e4', 4), line("M0 #{length - 1}v1", paw, 4))
end

def head(blink)
  ear = lambda do |x, turn|
    moved("translate(#{x} -6) rotate(#{turn})",
          path('M-5 1L0-14L5 1Z', :fur, INK), path('M-2-1L0-8L2-1Z', RED))
  end
  eye = blink ? line('M2-1q2 2 5 0', DARK, 1.5) : oval(4.5, -1, 1.7, 2.6, DARK) + disc(5, -2, 0.7, '#fff')
  [ear[4, 12], ear[-5, -14], path('M-11 1C-12-12 9-13 11-2L17 2C15 9 4 10-3 9L-13 7L-10 4Z', :fur, INK),
   disc(16.4, 2.2, 1.7, DARK), eye, line('M1-6q3-2 6 0', RED, 1.5), line('M-5 2l4 1M-5 5h4', RED, 1.2)]
end

# Angles are in degrees. Her feet stand on the bottom edge.
def fox(legs: [0, 0], arms: [10, -10], tail: 0, bob: 0, lean: 0, blink: false)
  brush = path('M0 2C-8 8-22 4-22-8C-22-13-20-16-22-20C-12-18-12-8 0-4Z', :tail, INK)
  upper = [moved("translate(-4 -2) rotate(#{tail})", brush), limb(2, -10, arms[1], 6, '#5a3a52'),
           path('M-6-13H6L7 0Q0 4-7 0Z', :fur, INK),
           path("M-4-14l-9 #{-tail / 6.0}l2 5Z", RED, INK), path('M-7-15H8L4-6L-5-11Z', RED, INK),
           moved('translate(1 -21) scale(0.92)', head(blink)), limb(-2, -9, arms[0], 6, '#5a3a52')]
  moved("translate(32 #{53 + bob})", limb(3, 0, legs[1], 7 - bob, '#5a3a52'),
        limb(-3, 0, legs[0], 7 - bob, '#5a3a52'), moved("rotate(#{lean})", upper))
end

def cycle(count) = Array.new(count) { |i| yield 2 * Math::PI * i / count, i }

tags = {
  idle: [130, cycle(8) { |t, i| fox(tail: 9 * Math.sin(t), bob: 0.6 * Math.cos(t), blink: i == 6) }],
  run: [50, cycle(8) do |t|
    swing = 58 * Math.sin(t)
    fox(legs: [swing, -swing], arms: [-swing, swing], tail: (10 * Math.cos(2 * t)) - 22, lean: 11,
        bob: Math.cos(2 * t) * -1.3)
  end],
  jump: [100, [fox(legs: [35, -50], arms: [60, -120], tail: -42, lean: 4)]],
  fall: [80, cycle(2) { |t| fox(legs: [-25, 20], arms: [115, -115], tail: 14 + (7 * Math.cos(t))) }],
  hang: [160, cycle(4) { |t| fox(legs: [-35, -55], arms: [-125, -150], tail: (10 * Math.sin(t)) - 25) }]
}
grid 'fox', SIZE, 8, tags.values.flat_map(&:last)

frames = tags.flat_map { |_, (duration, poses)| [duration] * poses.size }.each_with_index.map do |duration, i|
  { filename: "fox #{i}", frame: { x: i % 8 * SIZE, y: i / 8 * SIZE, w: SIZE, h: SIZE }, duration: }
end
last = -1
ranges = tags.map { |name, (_, poses)| { name:, from: last + 1, to: last += poses.size } }
rows = ->(list) { list.map { "  #{JSON.generate(_1)}" }.join(",\n") }
File.write("#{__dir__}/#{ART}/fox.json", <<~JSON)
  {"frames": [
  #{rows[frames]}
  ], "meta": {"image": "fox.png", "frameTags": [
  #{rows[ranges]}
  ]}}
JSON

picture 'boss', 112, 84,
        moved('translate(56 0)',
              path('M-30 66H30L22 81H-22Z', :stone, BOLD_INK), path('M-27 30H27V62H-27Z', :stone, BOLD_INK),
              path('M-36 60H36V68H-36Z', :stone, BOLD_INK), box(-20, 35, 40, 22, DARK, 'rx="5"'),
              both_sides(path('M3 46L17 38V47Q10 51 3 46Z', :ember),
                         path('M0 52l4 3l4-3l4 3V57H0Z', '#ff8a30')),
              disc(0, 9, 7, :stone, BOLD_INK),
              path('M-53 20Q-36 28-12 11H12Q36 28 53 20Q52 34 38 34H-38Q-52 34-53 20Z', :stone, BOLD_INK),
              path('M-34 23Q-22 19-12 12H6Q2 19-6 18Q-10 25-18 22Q-24 28-34 23Z', '#62b888'),
              line('M20 22l4 5l-3 5M-14 69l3 5l-2 5', DARK, 1.2))
picture 'thigh', 68, 20, path('M10 3L58 5V15L10 17Z', :stone, BOLD_INK), line('M28 5V15M34 5V15', RED, 2.5),
        disc(10, 10, 8, :stone, BOLD_INK)
picture 'shin', 92, 20, path('M10 2Q50 0 90 10Q50 14 10 18Z', :stone, BOLD_INK),
        disc(10, 10, 8, :lacquer, BOLD_INK), disc(10, 10, 2.5, '#ffd070')
picture 'plank', 24, 12, line('M0 6H24', '#e8c890', 3), box(3, 1, 18, 10, :wood, "rx=\"2\" #{INK}"),
        disc(12, 6, 1.2, DARK)
picture 'rope', 16, 10, box(1, 1.5, 14, 7, '#fff0d8', "rx=\"3.5\" #{edge(DARK, 1.2)}"),
        line('M6 3l3 4', RED, 3)
picture 'coal', 20, 20, disc(10, 10, 8.5, :ember, BOLD_INK), path('M4 8L8 4L10 9ZM11 16L12 11L16 12Z', DARK)
