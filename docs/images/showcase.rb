# frozen_string_literal: true

# Films part of the showcase's recorded play-through for the README: ruby -Ilib docs/images/showcase.rb
# Needs gifsicle, whose lossy compression keeps the file small.
require 'kagari/testing'
require 'tmpdir'
require_relative '../../examples/showcase/main'

Internal = Kagari.const_get(:Internal)
FRAMES = [1560..1800, 2800..2910].flat_map { |scene| scene.step(3).to_a }.freeze
SCALE = 0.5

small = RenderTarget.new(Window.width * SCALE, Window.height * SCALE)
Dir.mktmpdir do |folder|
  gif = Internal::GifWriter.new("#{folder}/large.gif")
  game = Object.new.extend(Kagari::Testing)
  Internal::Hooks.on(:presented) do
    next unless FRAMES.include?(Internal::Platform.frames_presented)

    gif.add(small.draw_scale(0, 0, game.screenshot, SCALE, SCALE, 0, 0).to_image, 3 / 60.0)
  end
  game.replay("#{__dir__}/../../test/showcase/playthrough.txt", Title)
  gif.finish
  system('gifsicle', '-O3', '--lossy=40', '-o', "#{__dir__}/showcase.gif",
         "#{folder}/large.gif", exception: true)
end
