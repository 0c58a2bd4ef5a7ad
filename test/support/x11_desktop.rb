# frozen_string_literal: true

require 'fileutils'
require 'open3'
require 'tmpdir'

# A private X server with a window manager, and a mouse and keyboard to go with them.
class X11Desktop
  WIDTH = 800
  HEIGHT = 600
  PROGRAMS = %w[Xvfb openbox xdotool xclip].freeze

  def self.shared
    @shared ||= new.tap { |desktop| Minitest.after_run { desktop.close } }
  end

  def initialize
    @folder = Dir.mktmpdir('kagari-desktop')
    @children = []
    @display = start_server
    start_window_manager
  end

  def environment = { 'DISPLAY' => @display, 'XDG_CONFIG_HOME' => @folder, 'XDG_CACHE_HOME' => @folder }

  def xdotool(*words)
    output = IO.popen(environment, ['xdotool', *words.map(&:to_s)], err: %i[child out], &:read)
    raise "xdotool #{words.join(' ')}: #{output}" unless Process.last_status.success?

    output.force_encoding('UTF-8').chomp
  end

  # [r, g, b] on the screen itself. The server keeps it in an XWD file: a header, a palette, then the pixels.
  def color_at(x, y)
    file = File.join(@folder, 'Xvfb_screen0')
    header = File.binread(file, 100).unpack('N*')
    File.binread(file, 3, header[0] + (header[19] * 12) + (y * header[12]) + (x * 4)).bytes.reverse
  end

  def pasted = Open3.capture3(*xclip('-out')).first.force_encoding('UTF-8')

  def with_copied(text)
    File.write(file = File.join(@folder, 'copied.txt'), text)
    owner = spawn(*xclip('-quiet', file), %i[out err] => File::NULL)
    yield
  ensure
    Process.wait(owner) if owner && Process.kill(:TERM, owner)
  end

  def close
    @children.reverse_each do |child|
      Process.kill(:TERM, child)
      Process.wait(child)
    end
    FileUtils.remove_entry(@folder)
  end

  private

  def xclip(*flags) = [environment, 'xclip', '-selection', 'clipboard', *flags]

  def start_server
    IO.pipe do |reader, writer|
      screen = ['-screen', '0', "#{WIDTH}x#{HEIGHT}x24", '-fbdir', @folder]
      @children << spawn('Xvfb', '-displayfd', '3', *screen, '-nolisten', 'tcp', '-noreset',
                         3 => writer, %i[out err] => File::NULL)
      writer.close
      ":#{reader.readline.chomp}"
    end
  end

  # It runs the start-up command once it is ready for windows.
  def start_window_manager
    IO.pipe do |reader, writer|
      @children << spawn(environment, 'openbox', '--sm-disable', '--startup', 'echo ready',
                         out: writer, err: File::NULL)
      writer.close
      nil until reader.readline.include?('ready')
    end
  end
end
