# frozen_string_literal: true

# Draws performance.png from the results that `bin/bench presets` left in build/bench.jsonl.
require 'json'
require 'dxruby'

PRESETS = %w[fire smoke explosion sparks rain confetti magic fountain leaves].freeze
# A label, and the title of a result.
ROWS = [['Nine presets, geometric mean', 'Presets, geometric mean'],
        *PRESETS.map { |name| [name.capitalize, "Preset #{name},"] }].freeze
OURS = [235, 120, 30].freeze
THEIRS = [160, 165, 175].freeze
INK = [30, 30, 40].freeze

results = File.readlines("#{__dir__}/../../build/bench.jsonl", encoding: 'UTF-8').map { JSON.parse(_1) }
chart = Image.new(820, 56 + (ROWS.size * 54), C_WHITE)
large, small = [18, 15].map { |size| Font.new(size, 'Arial') }
chart.draw_font(16, 14, 'Milliseconds a frame; shorter is better. Each pair has its own scale.', large, INK)

ROWS.each_with_index do |(label, title), row|
  result = results.find { |each| each['title'].start_with?(title) }
  times = { 'Kagari' => result['kagari'], 'LÖVE' => result['peers'].fetch('LÖVE') }
  top = 56 + (row * 54)
  count = result['title'][/[\d,]+ particles/]
  chart.draw_font(16, top + 11, [label, *count].join(', '), large, INK)
  times.each_with_index do |(name, time), bar|
    right = 290 + (410 * time / times.values.max).round
    y = top + (bar * 22)
    chart.box_fill(290, y, right, y + 17, bar.zero? ? OURS : THEIRS)
    chart.draw_font(right + 8, y + 1, "#{name} #{format('%.3g', time)}", small, INK)
  end
end
chart.save("#{__dir__}/performance.png")
