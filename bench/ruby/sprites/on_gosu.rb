# frozen_string_literal: true

require 'gosu'
require_relative 'scene'

class Ball
  include Scene::Bouncing
  attr_accessor :x, :y

  def initialize(x, y)
    @x = x
    @y = y
  end
end

class Game < Gosu::Window
  def initialize
    super(640, 480, update_interval: 0.001)
    @image = Gosu::Image.new(Scene::IMAGE)
    @balls = Scene.balls { |x, y| Ball.new(x, y) }
  end

  def update
    return @balls.each(&:bounce) if Scene.next_frame?

    Gosu.render(640, 480) { draw_on_black }.save(Scene::SCREENSHOT)
    close
  end

  def draw = @balls.each { |ball| @image.draw(ball.x, ball.y, 0) }

  def draw_on_black
    Gosu.draw_rect(0, 0, 640, 480, Gosu::Color::BLACK)
    draw
  end
end

Game.new.show
Scene.report
