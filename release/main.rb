# frozen_string_literal: true

require 'optparse'
require_relative 'lib/gem_files'
require_relative 'web/lib/runtime'

options = { ruby: Release::Conda::RUBIES.keys }
parser = OptionParser.new(<<~TEXT, 18) do |flags|
  Usage: bin/release [options] [PLATFORM]...

  Builds a gem for each platform (#{Release::Platform::TABLE.keys.join(', ')}), and the source gem, in dist/.
  With no platform, or with `web` among them, the gems can also pack for browsers. That takes Emscripten.

TEXT
  flags.on('--runtime', 'build only what `kagari pack` copies, in dist/runtimes')
  flags.on('--quick', "for tests: hardly optimised, for Ruby #{Release::Runtime::RUBY} alone, in dist/quick")
end

begin
  names = parser.parse(ARGV, into: options)
  for_browsers = names.empty? ? !options[:quick] : names.delete('web')
  Release::Assets.build
  web = Release::Web::Runtime.new.build if for_browsers
  exit if for_browsers == 'web' && names.empty?

  chosen = (names.empty? ? Release::Platform::TABLE.keys : names).uniq
  chosen.map! { Release::Platform.new(_1, quick: options[:quick]) }
  whole = !options[:runtime] && !options[:quick]
  platforms = whole ? Release::Platform::TABLE.keys.map { Release::Platform.new(_1) } : chosen
  rubies = platforms.to_h do |platform|
    [platform.name, whole && chosen.any? { _1.name == platform.name } ? options[:ruby] : [Release::Runtime::RUBY]]
  end

  engines = platforms.to_h { [_1.name, Release::Engine.new(_1, rubies[_1.name]).build] }
  runtimes = platforms.map { Release::Runtime.new(_1, engines[_1.name]).build }
  exit if options[:runtime]

  chosen.each { puts Release::GemFiles.prebuilt(_1, engines[_1.name], rubies[_1.name], [*runtimes, *web]) }
  exit if options[:quick]

  puts Release::GemFiles.source
  Release::Notices.new(chosen.first).write_sources(Release::GemFiles::FOLDER)
rescue Release::Error, OptionParser::ParseError, SystemCallError => e
  abort "bin/release: #{e.message}"
end
