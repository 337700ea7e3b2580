"""A build with no soldering: which hole each lead goes in, its picture, and its voltages."""
