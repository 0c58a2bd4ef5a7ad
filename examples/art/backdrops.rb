# Paints the backdrops in this folder: ruby -Ilib examples/art/backdrops.rb
require_relative 'painter'

# The land below a skyline that is made of a few waves, and repeats every 640 pixels.
def ridge(height, roughness, phase)
  lambda do |point|
    turn = point.real * Math::PI / 320
    height - point.imag + [2, 3, 7, 13].sum { |waves| Math.sin((turn + phase) * waves) * roughness / waves }
  end
end

def stars(count, lowest)
  random = Random.new(1)
  Array.new(count) { [random.rand(640), random.rand(lowest), random.rand(50..220)] }
end

Painter.paint('sea', 640, 480) do
  sky [30, 120, 150], [14, 60, 104], [8, 22, 56]
  rays = ->(point) { (Math.sin((point - Complex(200, -600)).arg * 34) * 30) + ((point.imag + 140) / 8) }
  wash [170, 235, 235], rays, blur: 90, opacity: 0.14
  wash [9, 28, 60], ridge(150, 40, 1)
  wash [5, 14, 36], ridge(205, 22, 4)
end

Painter.paint('dusk', 640, 480) do
  sky [36, 30, 84], [132, 70, 120], [250, 150, 100], [250, 190, 120]
  wash [255, 232, 180], disc(470, 20, 46), blur: 3
  wash [170, 92, 116], ridge(60, 44, 2)
  wash [112, 62, 102], ridge(110, 32, 5)
end

Painter.paint('night', 640, 480) do
  sky [6, 8, 26], [20, 22, 58], [52, 38, 86]
  stars(140, 400).each { |x, y, light| @image.draw(x, y, Image.new(1, 1, [light, 230, 235, 255])) }
  wash [24, 20, 52], ridge(170, 44, 3)
  wash [12, 11, 30], ridge(210, 26, 1)
end
