scrump_pytest(layer_check test_layers.py)
