# frozen_string_literal: true

require 'digest'
require 'etc'
require 'fileutils'
require 'json'
require 'open3'

# Builds the prebuilt gems.
module Release
  ROOT = File.expand_path('../..', __dir__)
  CACHE = File.join(ENV.fetch('XDG_CACHE_HOME') { File.join(Dir.home, '.cache') }, 'kagari')
  JOBS = ENV.fetch('CMAKE_BUILD_PARALLEL_LEVEL') { Etc.nprocessors.to_s }

  class Error < StandardError; end

  # Work that is done once and kept in the cache, and the commands that it runs.
  module Steps
    include FileUtils

    private

    # Runs the block unless it has already finished with the same inputs. Its commands write to one log.
    def step(name, *inputs, &block)
      stamp = File.join(CACHE, 'stamps', name)
      key = Digest::SHA256.hexdigest(JSON.generate(inputs))
      locked(name) do
        next if File.exist?(stamp) && File.read(stamp) == key

        rm_f(stamp)
        logged(name, &block)
        write(stamp, key)
      end
    end

    def locked(name)
      path = File.join(CACHE, 'locks', name)
      mkdir_p(File.dirname(path))
      File.open(path, File::CREAT) { |file| file.flock(File::LOCK_EX) && yield }
    end

    def logged(name)
      outer = @log
      write(@log = File.join(CACHE, 'logs', "#{name}.log"), '')
      started = Process.times.then { _1.cutime + _1.cstime }
      yield
      warn "#{name}: #{(Process.times.then { _1.cutime + _1.cstime } - started).round} s of CPU"
    ensure
      @log = outer
    end

    def run(*command, env: {}, **options)
      return if system(env, *command, in: File::NULL, %i[out err] => [@log, 'a'], **options)

      ending = File.read(@log).scrub.lines.last(25).join
      raise Error, "#{ending}#{File.basename(command.first)} failed. The whole log is #{@log}"
    end

    def output(*command, env: {}, **options)
      text, errors, status = Open3.capture3(env, *command, **options)
      status.success? ? text : raise(Error, "#{command.join(' ')}: #{errors}")
    end

    def write(path, text)
      mkdir_p(File.dirname(path))
      File.write(path, text) unless File.exist?(path) && File.read(path) == text
      path
    end

    def fresh(folder)
      rm_rf(folder)
      mkdir_p(folder)
      folder
    end

    def contents(*folders)
      folders.flat_map { Dir["#{_1}/**/*"] }.select { File.file?(_1) }.map { File.read(_1) }
    end
  end
end
