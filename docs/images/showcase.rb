# frozen_string_literal: true

# Films two parts of the showcase's recorded play-through for the README: ruby -Ilib docs/images/showcase.rb
# Needs gifsicle, whose lossy compression keeps the file under 1.5 MB.
require 'kagari/testing'
require 'tmpdir'
require_relative '../../examples/showcase/main'

FRAMES = [1400..1508, 2770..2858].flat_map { |part| part.step(4).to_a }.freeze
SCALE = 0.4

# A shake changes every pixel, which a GIF cannot afford.
Kagari::Camera.prepend(Module.new { def shake(*, **) = self })

Dir.mktmpdir do |folder|
  game = Object.new.extend(Kagari::Testing)
  gif = Kagari.const_get(:Internal)::GifWriter.new("#{folder}/film.gif")
  small = RenderTarget.new(Window.width * SCALE, Window.height * SCALE)
  shown = -1
  Window.after_call[:film] = lambda do
    next unless FRAMES.include?(shown += 1)

    gif.add(small.draw_scale(0, 0, game.screenshot, SCALE, SCALE, 0, 0).to_image, 4 / 60.0)
  end
  game.replay("#{__dir__}/../../test/showcase/playthrough.txt", Title)
  gif.finish
  system(*%w[gifsicle -w -O3 --lossy=60 -o], "#{__dir__}/showcase.gif", "#{folder}/film.gif", exception: true)
end
