# frozen_string_literal: true

require_relative 'helper'

# What `kagari run --watch` does to effects. Each program runs apart, since watching wraps methods for good.
class ReloadTest < Minitest::Test
  PRELUDE = <<~RUBY
    require 'kagari'
    require 'kagari/internal/watch'
    Effect = Kagari::Effect
    FILES = {}
    def FILES.add(path, &reload) = store(File.basename(path), reload)
    Kagari.const_get(:Internal)::Watch::Assets.new(FILES).track
    def save(name, thing)
      thing.save(name)
      GC.start
      FILES[name]&.call
    end
  RUBY

  def printed(code)
    output, status = Dir.mktmpdir { |folder| run_ruby('-e', PRELUDE + code, chdir: folder) }
    assert_predicate status, :success?, output
    output.lines(chomp: true)
  end

  def test_effects_derived_from_a_file_in_any_way_follow_it_every_time
    assert_equal %w[[2] [3]], printed(<<~RUBY)
      save 'a.json', Effect.new(rate: 1)
      file = Effect.load('a.json')
      other = Effect.new(rate: 0)
      world = Kagari::World.new
      parent = { count: 1, life: 99 }
      derived = [file, file.dup, other + file, (file + other).with(z: 1), Effect.new(layers: [{ layers: [file] }]),
                 Effect.new(**parent, on_birth: file), other.with(**parent, on_birth: { layers: [file.with(z: 2)] }),
                 (file + other)[:layers].first, Effect.new(**(other + file).to_h)]
      emitters = derived.map { _1.emit(at: [0, 0], world:) } << file.emit(at: [0, 0], world:).stop
      derived = file = nil
      [2, 3].each do |rate|
        save 'a.json', Effect.new(rate:)
        p emitters.map { _1.start.step(10).count / 10 }.uniq
        emitters.last.stop
      end
    RUBY
  end

  def test_effects_follow_the_image_files_that_they_use
    assert_equal ['[[255, 0, 255, 0]]'], printed(<<~RUBY)
      save 'a.png', Image.new(4, 4, C_RED)
      File.write('a.json', '{"kagari_effect": 1, "image": "a.png"}')
      image = Image.load('a.png')
      effects = [Effect.new(image:), Effect.new(image: 'a.png').with(z: 1), Effect.load('a.json'),
                 Effect.preset(:smoke, image: image.slice(0, 0, 2, 2))]
      image.dispose
      save 'a.png', Image.new(4, 4, C_GREEN)
      p effects.map { _1[:image][0, 0] }.uniq
    RUBY
  end

  def test_a_constant_that_was_edited_keeps_the_edit_when_its_file_changes
    assert_equal ['[2, 9]'], printed(<<~RUBY)
      save 'a.json', Effect.new(rate: 1)
      old, newer = [5, 9].map { Effect.load('a.json').with(life: _1) }
      Kagari.const_get(:Internal)::Watch::Assets.replace(old, newer)
      save 'a.json', Effect.new(rate: 2)
      p [old[:rate], old[:life]]
    RUBY
  end
end
