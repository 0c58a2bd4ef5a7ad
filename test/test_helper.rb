# frozen_string_literal: true

ENV['KAGARI_HEADLESS'] = '1'

require 'minitest/autorun'
require 'open3'
require 'tmpdir'
require 'kagari'

module TestHelper
  ROOT = File.expand_path('..', __dir__)
  SHARED = File.expand_path('../shared', ROOT)
  KAGARI = File.join(ROOT, 'exe/kagari')
  Internal = Kagari.const_get(:Internal)
  WINDOWS = RUBY_PLATFORM.match?(/mingw|mswin/)

  # Rows of [a, r, g, b], from an Image or a RenderTarget.
  def pixel_rows(source)
    image = source.respond_to?(:to_image) ? source.to_image : source
    Array.new(image.height) { |y| Array.new(image.width) { |x| image[x, y] } }
  end

  # Runs Ruby in a process of its own, with the library on its load path. Returns its output and status.
  def run_ruby(*arguments, env: {}, **options)
    Open3.capture2e(env, RbConfig.ruby, '-I', File.join(ROOT, 'lib'), *arguments, **options)
  end

  # Bytes that the collector is told of while the block runs.
  def reported
    GC.start
    GC.disable
    before = GC.stat(:malloc_increase_bytes)
    yield
    GC.stat(:malloc_increase_bytes) - before
  ensure
    GC.enable
  end

  # For a test of something that Windows does not have.
  def windows_lacks(feature) = WINDOWS && skip("Windows has no #{feature}")

  # Options for `spawn`. Windows has no such limits, and runs the test without them.
  def rlimits(**limits) = WINDOWS ? {} : limits.transform_keys { :"rlimit_#{_1}" }

  def shared_file(name)
    skip 'needs the shared folder beside the checkout' unless File.directory?(SHARED)
    File.join(SHARED, name)
  end
end

Minitest::Test.include(TestHelper)
