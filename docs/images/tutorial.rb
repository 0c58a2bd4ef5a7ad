# frozen_string_literal: true

# Plays the tutorial's own code, and saves the moment after a catch: ruby -Ilib docs/images/tutorial.rb
require 'kagari/testing'
require 'tmpdir'

Dir.mktmpdir do |folder|
  page = File.read("#{__dir__}/../tutorial.md", encoding: 'UTF-8')
  files = page.scan(/<!-- file: (\S+) -->\n```ruby\n(.*?)^```/m)
  files.each { |name, code| File.write("#{folder}/#{name}", code) }
  require "#{folder}/main"
end

game = Object.new.extend(Kagari::Testing)
play = game.start(Play)
until play.score == 2
  star = play.group(Star).select { |each| each.y < 430 }.max_by(&:y)
  gap = star ? star.x - play.basket.x - 30 : 0
  key = gap > 0 ? K_RIGHT : K_LEFT
  gap.abs < 20 ? game.step : game.press(key, frames: gap.abs / 7)
end
game.step(10)
game.screenshot.save("#{__dir__}/tutorial.png")
