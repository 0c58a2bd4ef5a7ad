# frozen_string_literal: true

# Makes fonts.png: ruby -Ilib docs/images/fonts.rb
require 'dxruby'

TEXT = 'Stage 3 はじまりの洞窟「クリア！」'
ROWS = {
  'the default' => [[], {}],
  'ＭＳ ゴシック' => [['ＭＳ ゴシック'], {}],
  'ＭＳ Ｐ明朝' => [['ＭＳ Ｐ明朝'], {}],
  'Arial' => [['Arial'], {}],
  'weight, italic' => [[nil, { weight: true, italic: true }], {}],
  'edge' => [[], { edge: true, edge_color: [220, 60, 40] }],
  'shadow' => [[], { shadow: true, color: C_YELLOW }]
}.freeze

sheet = Image.new(640, 16 + (40 * ROWS.size), [44, 62, 96])
ROWS.each_with_index do |(label, (font, style)), row|
  sheet.draw_font(16, 20 + (40 * row), label, Font.new(16), [170, 190, 220])
  sheet.draw_font_ex(140, 14 + (40 * row), TEXT, Font.new(28, *font), style)
end
sheet.save(File.join(__dir__, 'fonts.png'))
