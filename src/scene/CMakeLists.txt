kagari_module(scene)
