# frozen_string_literal: true

require 'socket'

module Kagari
  module Internal
    module Pack
      class Web
        # Serves the files of a pack to this machine alone. Ruby has had no server of its own since 3.0.
        class Server
          # A browser keeps saves by port, so it is the same one each time, if that is free.
          PORTS = 8642..8661
          TYPES = { '.html' => 'text/html; charset=utf-8', '.js' => 'text/javascript', '.css' => 'text/css',
                    '.txt' => 'text/plain; charset=utf-8', '.ico' => 'image/x-icon',
                    '.png' => 'image/png', '.gif' => 'image/gif' }.freeze
          LONGEST_REQUEST = 16_384

          def initialize(folder, ports: PORTS)
            @folder = folder
            @listener = ports.lazy.filter_map { listen(_1) }.first or
              raise Error, "cannot serve: ports #{ports.first} to #{ports.last} are all in use"
          end

          def address = "http://127.0.0.1:#{@listener.local_address.ip_port}/"
          def close = @listener.close

          # Returns once it is closed.
          def run
            loop { Thread.new(@listener.accept) { answer(_1) } }
          rescue IOError
            nil
          end

          private

          def listen(port)
            TCPServer.new('127.0.0.1', port)
          rescue Errno::EADDRINUSE, Errno::EACCES
            nil
          end

          def answer(client)
            request = client.binmode.gets("\r\n\r\n", LONGEST_REQUEST).to_s
            path = file_for(request)
            body = path ? File.binread(path) : "Not found\n"
            client.write(head(path, body.bytesize), request.start_with?('HEAD') ? '' : body)
          rescue SystemCallError, IOError
            nil # The browser has gone.
          ensure
            client.close
          end

          def head(path, size)
            type = TYPES.fetch(path ? File.extname(path) : '.txt', 'application/octet-stream')
            ["HTTP/1.1 #{path ? '200 OK' : '404 Not Found'}", "Content-Type: #{type}",
             "Content-Length: #{size}", 'Cache-Control: no-cache', 'Connection: close', '', ''].join("\r\n")
          end

          # The host's name is checked since any site can give its own name this machine's address.
          def file_for(request)
            name = request[%r{\A(?:GET|HEAD) /([^ ?#]*)}, 1]
            return unless name && request.match?(/^Host: *(127\.0\.0\.1|localhost)(:\d+)?\r$/i)

            name = Pack.utf8(name.gsub(/%\h\h/) { [_1.delete('%')].pack('H2') })
            name += 'index.html' if name.empty? || name.end_with?('/')
            Pack.files_in(@folder)[name]&.then { _1 if Pack.inside?(Pack.real(_1), Pack.real(@folder)) }
          end
        end
      end
    end
  end
end
