# frozen_string_literal: true

require 'test_helper'

class PrototypeTest < Minitest::Test
  # Prints a digest of each frame of two factories whose settings keep changing.
  PROGRAM = <<~RUBY
    require 'digest'
    srand(5)
    images = [Image.new(3, 3, [200, 255, 128, 0]), Image.new(9, 6, [120, 0, 200, 255])]
    factories = images.map { |image| ParticleFactory.new.tap { _1.image = image } }
    screen = RenderTarget.new(120, 90, C_BLACK)
    150.times do |frame|
      factory = factories.sample
      factory.target = screen
      factory.x, factory.y = rand(120), rand * 90
      factory.angle_rand, factory.angle_intercept = [0, 360].sample, [0, 30, 90, 270, rand(360)].sample
      factory.speed_rand, factory.speed_intercept = [0, 3].sample, [0.1, 1, -0.5].sample
      factory.alpha, factory.d_alpha = [255, 90.5, 300].sample, [-2, -0.7, 4].sample
      factory.lifespan = [nil, 0, 1, 20, 45].sample
      factory.generate(rand(12))
      screen.ox = frame / 30
      ParticleFactory.update
      ParticleFactory.draw
      ParticleFactory.clean
      screen.update.to_image.save('frame.bmp')
      puts Digest::SHA1.file('frame.bmp')
    end
  RUBY

  def digests(library)
    output, status = Dir.mktmpdir { |folder| run_ruby('-r', library, '-e', PROGRAM, chdir: folder) }

    assert_predicate status, :success?, output
    output.lines
  end

  def test_every_frame_is_the_prototypes
    expected = digests(shared_file('reference/particles_prototype.rb'))

    assert_operator expected.uniq.size, :>, 140
    assert_equal expected, digests('kagari/particle_factory')
  end
end
