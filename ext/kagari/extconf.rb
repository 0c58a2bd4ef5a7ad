# frozen_string_literal: true

# RubyGems runs this. It names all that is missing at once, or writes a Makefile that hands the work to CMake.

require 'etc'
require 'rbconfig'
require 'shellwords'
require_relative '../../lib/kagari/internal/packages'

Packages = Kagari.const_get(:Internal)::Packages
CONFIG = RbConfig::CONFIG
BUILD = '../../build-gem'

def succeeds?(*command) = system(*command, in: File::NULL, out: File::NULL, err: File::NULL)

def present?(need)
  kind, name = need.probe.split(':')
  case kind
  when 'program' then Packages.program?(name)
  when 'ruby' then File.exist?(File.join(CONFIG['rubyhdrdir'], name))
  when 'module' then succeeds?('pkg-config', '--exists', name.sub('>=', ' >= '))
  when 'header' then succeeds?('c++', '-E', '-I/opt/homebrew/include', '-include', name, '-x', 'c++', '-')
  end
end

def recipe(*words) = words.shelljoin.gsub('$', '$$')

missing = Packages.to_build.reject { |need| present?(need) }
abort <<~TEXT if missing.any?

  Kagari cannot be built without: #{missing.map { |need| "#{need.name}#{need.probe[/>=.*/]}" }.join(', ')}.
  Run the line for your system, then install Kagari again.

  #{Packages.advice(missing).map { |line| "  #{line}" }.join("\n")}

TEXT

generator = Packages.program?('ninja') ? %w[-G Ninja] : []
jobs = ENV.fetch('CMAKE_BUILD_PARALLEL_LEVEL') { Etc.nprocessors.to_s }
options = ["-DKAGARI_RUBY=#{RbConfig.ruby}", '-DKAGARI_BUILD_EXAMPLES=OFF']
targets = %w[kagari_native kagari_chipmunk]
extensions = targets.map { "#{BUILD}/ruby/#{CONFIG['ruby_version']}/#{_1}.#{CONFIG['DLEXT']}" }

File.write('Makefile', <<~MAKE)
  sitearchdir = #{CONFIG['sitearchdir']}

  all:
  \t#{recipe('cmake', '-S', '../..', '-B', BUILD, *generator, *options)}
  \t#{recipe('cmake', '--build', BUILD, '--target', *targets, '--parallel', jobs)}

  install:
  \tcmake -E make_directory "$(DESTDIR)$(sitearchdir)"
  \tcmake -E copy #{recipe(*extensions)} "$(DESTDIR)$(sitearchdir)"
  \tcmake -E rm -rf #{BUILD}

  clean:
  \tcmake -E rm -rf #{BUILD}
MAKE
