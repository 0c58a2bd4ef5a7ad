# frozen_string_literal: true

require_relative 'checks'
require_relative '../../../release/lib/steps'

# A Debian with X11's client library and nothing else: no Ruby, font, sound or locale. The player is not root.
class BareDebianTest < Minitest::Test
  include RealPackChecks

  BARE = File.join(Release::CACHE, 'bare-debian')
  PLAYER = 65_534

  def self.install
    return if File.exist?("#{BARE}/ready")

    mirrors = `apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)'`.lines.to_h(&:split)
    FileUtils.rm_rf(BARE)
    system('debootstrap', '--variant=minbase', '--include=libx11-6,libxext6', 'bookworm', BARE,
           mirrors.fetch('bookworm'), out: File::NULL, exception: true)
    FileUtils.touch("#{BARE}/ready")
  end

  def system_name = 'linux'
  def environment = desktop.environment
  def inside(path) = path.delete_prefix(BARE)
  def saves = "#{@place}/利用者/.local/share"

  def make_place
    Dir.mktmpdir('play', "#{BARE}/tmp").tap do |place|
      File.chmod(0o755, place)
      File.chown(PLAYER, PLAYER, *FileUtils.mkdir("#{place}/利用者"))
    end
  end

  def command(program)
    ['chroot', "--userspec=#{PLAYER}:#{PLAYER}", BARE, 'env', '-i', "HOME=#{inside(@place)}/利用者",
     "DISPLAY=#{environment['DISPLAY']}", inside(program)]
  end

  def test_there_is_no_ruby_here = assert_empty(Dir["#{BARE}/usr/{bin,lib,lib/*}/*ruby*"])
end

abort 'Playing a pack in a bare Debian needs root, for chroot' unless Process.euid.zero?
BareDebianTest.install
