# frozen_string_literal: true

require_relative '../support/command'

# A program that does not require 'dxruby' keeps Ruby's own File, IO, Dir and Kernel.
class PlainRubyTest < Minitest::Test
  include CommandHelper

  REPORT = <<~'RUBY'
    p [File.exist?('keep.tmp'), Dir['*.tmp'], File.read('Keep.TMP'), File::ALT_SEPARATOR]
    p((begin; require_relative 'title'; rescue LoadError; :missing; end))
    p %i[require require_relative load open].map { method(_1).owner }.uniq, File.method(:read).arity
    p File.method(:exist?).arity, File.singleton_class.ancestors.first
    $stdout.flush
    exit!(0)
  RUBY

  def setup
    write('Keep.TMP', "a\r\n")
    write('Title.rb', '')
  end

  def test_under_every_entry_point_and_the_command
    plain, = run_ruby('-e', REPORT.sub('require_relative', "require './' +"), chdir: @folder)
    %w[kagari kagari/testing kagari/particle_factory].each do |library|
      write('game.rb', "require '#{library}'\n#{REPORT}")

      assert_equal [plain] * 2, [run_ruby('game.rb', chdir: @folder).first, play('--watch')], library
    end
  end

  def test_dxruby_brings_the_rule_before_or_after
    [%w[kagari dxruby], %w[dxruby kagari]].each do |libraries|
      write('game.rb', "#{libraries.map { "require '#{_1}'\n" }.join}#{REPORT}")

      assert_equal [[true, ['Keep.TMP'], "a\n", '\\'].inspect, 'true'], play.lines(chomp: true).first(2)
    end
  end

  def test_the_loaders_forgive_and_the_savers_replace_no_other_file
    Image.new(3, 1).save(path('Hero.PNG'))

    assert_equal 3, Image.load(path('hero.png')).width
    windows_lacks 'two names that differ only in case'
    Image.new(4, 1).save(path('hero.png'))

    assert_equal([3, 4], %w[Hero.PNG hero.png].map { Image.load(path(_1)).width })
  end
end
