# frozen_string_literal: true

# Plays the tutorial's own code, and saves the moment after a catch: ruby -Ilib docs/images/tutorial.rb
require 'kagari/testing'
require 'tmpdir'

Dir.mktmpdir do |folder|
  page = File.read("#{__dir__}/../tutorial.md", encoding: 'UTF-8')
  page.scan(/<!-- file: (\S+) -->\n```ruby\n(.*?)^```/m) { |name, code| File.write("#{folder}/#{name}", code) }
  require "#{folder}/main"
end

game = Object.new.extend(Kagari::Testing)
play = game.start(Play)
until play.score == 14
  star = play.group(Star).select { |each| each.y < 430 }.max_by(&:y)
  keys = star && (star.x - play.basket.x - 30).abs > 7 ? [star.x > play.basket.x + 30 ? K_RIGHT : K_LEFT] : []
  game.press(*keys, frames: 2)
end
game.step(12)
game.screenshot.save("#{__dir__}/tutorial.png")
