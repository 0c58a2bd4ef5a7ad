# frozen_string_literal: true

require_relative '../support/packing'
require 'kagari/internal/pack/web/server'

class WebServingTest < Minitest::Test
  include PackingHelper

  def setup
    files 'site/index.html' => 'page', 'site/星 1.js' => 'script', 'secret.txt' => 'secret'
    @server = Internal::Pack::Web::Server.new(path('my_game/site'), ports: 0..0)
    @thread = Thread.new { @server.run }
  end

  def teardown
    @server.close
    @thread.join
  end

  def port = @server.address[/:(\d+)/, 1].to_i

  def get(target, host: "127.0.0.1:#{port}")
    TCPSocket.open('127.0.0.1', port) do |socket|
      socket.write("GET #{target} HTTP/1.1\r\nHost: #{host}\r\n\r\n")
      socket.read
    end
  end

  def test_it_serves_the_pack_s_files_with_their_types
    assert_match(%r{\AHTTP/1.1 200 .*text/html.*\r\n\r\npage\z}m, get('/?a=1'))
    assert_match(%r{text/javascript.*\r\n\r\nscript\z}m, get('/%E6%98%9F%201.js'))
  end

  def test_it_serves_nothing_else
    File.symlink(path('my_game/secret.txt'), path('my_game/site/link.txt')) unless WINDOWS
    targets = %w[/../secret.txt /%2e%2e/secret.txt /link.txt /%00 /%ff /missing]

    assert_equal ['404'], [*targets.map { get(_1) }, get('/', host: 'other.test')].map { _1.split[1] }.uniq
  end

  def test_a_silent_client_holds_up_no_other
    TCPSocket.open('127.0.0.1', port) { assert_match(/page\z/, get('/')) }
  end

  def test_a_port_that_is_taken_is_named
    error = assert_raises(Internal::Pack::Error) { Internal::Pack::Web::Server.new(@folder, ports: port..port) }

    assert_match(/#{port} are all in use/, error.message)
  end
end
